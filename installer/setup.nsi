; Installs for one user, so it needs no administrator. It never touches their data.
Target amd64-unicode
SetCompressor /SOLID lzma
!include MUI2.nsh

!define NAME "Beetle Drive"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\BeetleDrive"

Name "${NAME}"
OutFile "../dist/BeetleDrive-Setup.exe"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "${NAME} ${VERSION}"

!define MUI_ICON "../beetledrive/launcher/icon.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "welcome.bmp"
!define MUI_WELCOMEPAGE_TITLE "Let's run a Beetle Drive"
!define MUI_WELCOMEPAGE_TEXT "This puts ${NAME} in your Start menu. It needs no \
  internet.$\r$\n$\r$\nIf you have used it before, your events are kept."
!define MUI_FINISHPAGE_TITLE "${NAME} is ready"
!define MUI_FINISHPAGE_TEXT "It opens in your web browser.$\r$\n$\r$\nIf Windows asks \
  whether Python may use the network, allow it. That is how phones reach this laptop."
!define MUI_FINISHPAGE_RUN "$INSTDIR\${NAME}.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Start ${NAME} now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your events are kept, \
  in “${NAME} data” in your user folder."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a library that is in use. The organiser is asked to
; quit, and never made to, since a night may be on.
!macro RemoveOurPython
  ${If} ${FileExists} "$INSTDIR\python\python._pth"
    ${Do}
      ClearErrors
      FileOpen $0 "$INSTDIR\python\python312.dll" a
      ${IfNot} ${Errors}
        FileClose $0
        ${Break}
      ${EndIf}
      MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${NAME} is running. Choose \
        “Quit ${NAME}” on its front page, then press Retry." /SD IDCANCEL IDRETRY +2
      Quit
    ${Loop}
    RMDir /r "$INSTDIR\python"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveOurPython
  SetOutPath "$INSTDIR"
  File /r "${APP}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\${NAME}.exe"

  WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\${NAME}.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveOurPython
  Delete "$INSTDIR\${NAME}.exe"
  Delete "$INSTDIR\beetledrive.cmd"
  Delete "$INSTDIR\Licences.txt"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR" ; only if nothing else has been put there
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
