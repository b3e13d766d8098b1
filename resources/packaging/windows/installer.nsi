; The installer that scripts/package-windows makes. It defines VERSION, FOLDER (what to install),
; REMOVALS (a command to remove each of those files), ICON and OUTPUT.
; The German, Spanish and Japanese texts are model-translated.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Rightwell"
!define GAME_TYPE "Rightwell.Game"

Name Rightwell
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Rightwell"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Rightwell ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\rightwell.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(HistoryStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Japanese

LangString StillOpen ${LANG_ENGLISH} "Rightwell is still open. Close it, and try again."
LangString StillOpen ${LANG_GERMAN} "Rightwell ist noch geöffnet. Schließe es und versuche es erneut."
LangString StillOpen ${LANG_SPANISH} "Rightwell sigue abierto. Ciérralo y vuelve a intentarlo."
LangString StillOpen ${LANG_JAPANESE} "Rightwell がまだ開いています。閉じてから再試行してください。"
LangString HistoryStays ${LANG_ENGLISH} "Rightwell will be removed. Your games and settings stay."
LangString HistoryStays ${LANG_GERMAN} "Rightwell wird entfernt. Deine Spiele und Einstellungen bleiben erhalten."
LangString HistoryStays ${LANG_SPANISH} "Se quitará Rightwell. Tus partidas y ajustes se conservan."
LangString HistoryStays ${LANG_JAPANESE} "Rightwell を削除します。ゲームの記録と設定は残ります。"

; Both programs load this library, and it cannot be opened for writing while either runs.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; Other games use .replay too, so Rightwell is offered for a type but takes it only if it is free.
!macro AddFileType extension
    WriteRegStr HKCU "Software\Classes\${extension}\OpenWithProgids" "${GAME_TYPE}" ""
    ReadRegStr $0 HKCR "${extension}" ""
    ReadRegStr $1 HKCU "Software\Classes\${extension}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "Software\Classes\${extension}" "" "${GAME_TYPE}"
    ${EndIf}
!macroend

!macro RemoveFileType extension
    DeleteRegValue HKCU "Software\Classes\${extension}\OpenWithProgids" "${GAME_TYPE}"
    ReadRegStr $0 HKCU "Software\Classes\${extension}" ""
    ${If} $0 == "${GAME_TYPE}"
        DeleteRegValue HKCU "Software\Classes\${extension}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "Software\Classes\${extension}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "Software\Classes\${extension}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro WaitUntilClosed
    ; The old version knows which files are its own.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Rightwell.lnk" "$INSTDIR\rightwell.exe"

    WriteRegStr HKCU "Software\Classes\${GAME_TYPE}" "" "Rightwell"
    WriteRegStr HKCU "Software\Classes\${GAME_TYPE}\DefaultIcon" "" "$INSTDIR\rightwell.exe,0"
    WriteRegStr HKCU "Software\Classes\${GAME_TYPE}\shell\open\command" "" '"$INSTDIR\rightwell.exe" "%1"'
    !insertmacro AddFileType .replay
    !insertmacro AddFileType .ngf
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Rightwell
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\rightwell.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Files are removed by name, so that nothing of the player's in the folder goes with them.
Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    ; An upgrade keeps the rest, and with it a pin to Start and the player's "Always open with".
    ClearErrors
    ${GetOptions} $CMDLINE /UPGRADE $0
    ${IfNot} ${Errors}
        Return
    ${EndIf}
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Rightwell.lnk"
    !insertmacro RemoveFileType .replay
    !insertmacro RemoveFileType .ngf
    DeleteRegKey HKCU "Software\Classes\${GAME_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro TellExplorer
SectionEnd
