; Installs for the current user only, and so needs no administrator. packaging/build-windows defines
; VERSION, FOLDER, REMOVALS, ICON and OUTPUT. The user's data is elsewhere, and is never touched.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "Cardhall"
BrandingText "Cardhall ${VERSION}"
OutFile "${OUTPUT}"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cardhall"
!define CLASSES "Software\Classes"
!define PACK_TYPE "Cardhall.Pack"
InstallDir "$LOCALAPPDATA\Programs\Cardhall"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Cardhall"
VIAddVersionKey /LANG=0 FileDescription "Cardhall's installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-grey.bmp"
!define MUI_FINISHPAGE_RUN "$INSTDIR\cardhall.exe"
!define MUI_FINISHPAGE_TEXT "$(about_firewall)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(keeps_data)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString about_firewall ${LANG_ENGLISH} "Cardhall is in your Start menu.$\r$\n$\r$\nWhen you first \
  host or join a room, Windows may ask whether Cardhall can use the network. Allow it, on public \
  networks too."
LangString about_firewall ${LANG_SIMPCHINESE} "Cardhall 已加入开始菜单。$\r$\n$\r$\n\
  第一次开设或加入房间时，Windows 可能会询问是否允许 Cardhall 使用网络。请选择允许，公用网络也要允许。"
LangString keeps_data ${LANG_ENGLISH} "Cardhall will be removed. Your decks, cards and replays stay in \
  $APPDATA\Cardhall."
LangString keeps_data ${LANG_SIMPCHINESE} "即将卸载 Cardhall。你的套牌、卡牌和回放会保留在 $APPDATA\Cardhall。"
LangString is_running ${LANG_ENGLISH} "Cardhall is running. Close it, and try again."
LangString is_running ${LANG_SIMPCHINESE} "Cardhall 正在运行。请先关闭它，然后重试。"
LangString pack_name ${LANG_ENGLISH} "Cardhall card pack"
LangString pack_name ${LANG_SIMPCHINESE} "Cardhall 卡包"

; A program that is running cannot be opened for writing.
!macro AwaitClosing program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(is_running)" /SD IDCANCEL IDCANCEL`
      Abort "$(is_running)"
    ${EndIf}
  ${Loop}
!macroend

!macro TellShellOfFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro AwaitClosing cardhall.exe
  !insertmacro AwaitClosing cardhall-cli.exe
  ; An earlier version's cards would be loaded with this one's.
  ${If} ${FileExists} "$INSTDIR\uninstall-cardhall.exe"
    ExecWait '"$INSTDIR\uninstall-cardhall.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall-cardhall.exe"
  CreateShortcut "$SMPROGRAMS\Cardhall.lnk" "$INSTDIR\cardhall.exe"

  WriteRegStr HKCU "${CLASSES}\.cardpack" "" "${PACK_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${PACK_TYPE}" "" "$(pack_name)"
  WriteRegStr HKCU "${CLASSES}\${PACK_TYPE}\DefaultIcon" "" "$INSTDIR\cardhall.exe,0"
  WriteRegStr HKCU "${CLASSES}\${PACK_TYPE}\shell\open\command" "" '"$INSTDIR\cardhall.exe" "%1"'
  !insertmacro TellShellOfFileTypes

  WriteRegStr HKCU "${LISTING}" DisplayName "Cardhall"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\cardhall.exe,0"
  WriteRegStr HKCU "${LISTING}" Publisher "The Cardhall authors"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall-cardhall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro AwaitClosing cardhall.exe
  !insertmacro AwaitClosing cardhall-cli.exe
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall-cardhall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Cardhall.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.cardpack" ""
  ${If} $0 == "${PACK_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.cardpack"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${PACK_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellShellOfFileTypes
SectionEnd
