; "Beetle Drive.exe": our icon, on a program that starts Python with no console.
Target amd64-unicode
!include FileFunc.nsh

Name "Beetle Drive"
Caption "Beetle Drive"
OutFile "${APP}/Beetle Drive.exe"
Icon "../beetledrive/launcher/icon.ico"
RequestExecutionLevel user
ManifestDPIAware true
SilentInstall silent

Section
  ${GetParameters} $0
  SetOutPath "$EXEDIR"
  ClearErrors
  Exec '"$EXEDIR\python\pythonw.exe" -m beetledrive.launcher $0'
  IfErrors 0 +2
    MessageBox MB_ICONSTOP "Some of Beetle Drive's files are missing.$\n$\n\
      If this is still inside a zip, right-click the zip and choose Extract All. \
      Otherwise, install it again."
SectionEnd
