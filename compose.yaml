# A site in one command. docs/hosting.md says what to put in .env.
name: beetledrive

services:
  app:
    build: .
    restart: unless-stopped
    environment:
      BEETLEDRIVE_SITE_URL: ${BEETLEDRIVE_SITE_URL:?put the address of the site in .env}
      BEETLEDRIVE_MAIL_SERVER: ${BEETLEDRIVE_MAIL_SERVER:?put a mail server in .env}
      BEETLEDRIVE_MAIL_USER: ${BEETLEDRIVE_MAIL_USER:-}
      BEETLEDRIVE_MAIL_PASSWORD: ${BEETLEDRIVE_MAIL_PASSWORD:-}
      BEETLEDRIVE_MAIL_FROM: ${BEETLEDRIVE_MAIL_FROM:-}
      BEETLEDRIVE_SIGN_UP: ${BEETLEDRIVE_SIGN_UP:-}
      DATABASE_URL: ${DATABASE_URL:-}
    volumes:
      - data:/data
    stop_grace_period: 1m # for the last backup
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      BEETLEDRIVE_SITE_URL: ${BEETLEDRIVE_SITE_URL}
      BEETLEDRIVE_SERVERS: app:8000
    volumes:
      - ./hosting/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: beetledrive
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, beetledrive]
      interval: 5s
      start_period: 1m

  dumps:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    init: true
    entrypoint: [sh, -c, "while sh /dump /dumps; do sleep 1d; done"]
    environment:
      DATABASE_URL: ${DATABASE_URL:-}
    volumes:
      - ./hosting/dump:/dump:ro
      - dumps:/dumps
    depends_on:
      postgres:
        condition: service_healthy

volumes:
  data:
  certificates:
  postgres:
  dumps:
