; Installs for one user, so it needs no administrator. CPack's own template would ask for one.
; installer.sh defines VERSION, APP_ID, WORK and OUTPUT.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include FileFunc.nsh
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${APP_ID}"

Name "$(GameName)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Tic-Tac-Toe"
InstallDirRegKey HKCU "${KEY}" InstallLocation ; an upgrade goes where the game already is
BrandingText "$(GameName) ${VERSION}"

!define MUI_ICON "..\..\resources\icons\tictactoe.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\tictactoe.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

LangString GameName ${LANG_ENGLISH} "Tic-Tac-Toe"
LangString GameName ${LANG_KOREAN} "틱택토"
LangString DesktopIcon ${LANG_ENGLISH} "Icon on the desktop"
LangString DesktopIcon ${LANG_KOREAN} "바탕 화면 아이콘"
LangString CloseGame ${LANG_ENGLISH} "Tic-Tac-Toe is running. Close it, then choose Retry."
LangString CloseGame ${LANG_KOREAN} "틱택토가 실행 중입니다. 게임을 닫은 뒤 '다시 시도'를 누르세요."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Tic-Tac-Toe"
VIAddVersionKey /LANG=0 FileDescription "Tic-Tac-Toe installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Tic-Tac-Toe authors, MIT licence"

; A running program cannot be opened for writing. A silent run cannot ask, so it gives up.
!macro WaitUntilGameIsClosed
    ${DoWhile} ${FileExists} "$INSTDIR\tictactoe.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\tictactoe.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseGame)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

Section "$(GameName)"
    SectionIn RO
    !insertmacro WaitUntilGameIsClosed
    SetOutPath "$INSTDIR"
    File /r "${WORK}\files\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; Shortcuts keep the name that they were first given, even if Windows changes its language.
    ReadRegStr $1 HKCU "${KEY}" DisplayName
    ${If} $1 == ""
        StrCpy $1 "$(GameName)"
    ${EndIf}
    CreateShortcut "$SMPROGRAMS\$1.lnk" "$INSTDIR\tictactoe.exe"

    WriteRegStr HKCU "${KEY}" DisplayName "$1"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\tictactoe.exe"
    WriteRegStr HKCU "${KEY}" Publisher "The Tic-Tac-Toe authors"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $2 $3 $4
    WriteRegDWORD HKCU "${KEY}" EstimatedSize $2
SectionEnd

Section /o "$(DesktopIcon)"
    CreateShortcut "$DESKTOP\$1.lnk" "$INSTDIR\tictactoe.exe"
SectionEnd

Section Uninstall
    !insertmacro WaitUntilGameIsClosed
    ReadRegStr $1 HKCU "${KEY}" DisplayName
    Delete "$SMPROGRAMS\$1.lnk"
    Delete "$DESKTOP\$1.lnk"
    !include "${WORK}\remove.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
