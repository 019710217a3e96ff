@"%~dp0python\python.exe" -c "from beetledrive.console import main; main()" %*
