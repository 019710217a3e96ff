FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir -c /source/requirements.txt -c /source/requirements-site.txt '/source[postgres]' \
    && rm -r /source \
    && useradd --system --create-home --home-dir /data beetledrive

USER beetledrive
ENV BEETLEDRIVE_DATA=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["beetledrive", "serve", "--host", "0.0.0.0", "--port", "8000"]
