; Installs for the present user alone, so it needs no administrator. make-packages.sh defines VERSION, OUTPUT,
; ROOT, which is the folder to install, and REMOVALS, a script that deletes just those files.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Orime"
!define CLASSES "Software\Classes"

Name "Orime"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Orime"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Orime ${VERSION}"

!define MUI_ICON "..\..\resources\icons\orime.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\orime.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese

LangString Running ${LANG_ENGLISH} "Orime is running. Close it, and try again."
LangString Running ${LANG_GERMAN} "Orime läuft noch. Beende es und versuche es noch einmal."
LangString Running ${LANG_JAPANESE} "Orime が実行中です。終了してから、もう一度お試しください。"
LangString Puzzle ${LANG_ENGLISH} "Orime puzzle"
LangString Puzzle ${LANG_GERMAN} "Orime-Rätsel"
LangString Puzzle ${LANG_JAPANESE} "Orime パズル"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Orime"
VIAddVersionKey /LANG=0 FileDescription "Orime setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Orime authors; GNU GPL, version 3 or later"

; A running program cannot be opened for writing, so nothing is touched until it has ended.
!macro AwaitTheGamesEnd
    ${DoWhile} ${FileExists} "$INSTDIR\orime.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\orime.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
        Abort "$(Running)"
    ${Loop}
!macroend

!macro OpenWithOrime CLASS NAME
    WriteRegStr HKCU "${CLASSES}\${CLASS}" "" "${NAME}"
    WriteRegStr HKCU "${CLASSES}\${CLASS}\DefaultIcon" "" "$INSTDIR\orime.exe,0"
    ; After "--", a link that holds a quote cannot pass for an option.
    WriteRegStr HKCU "${CLASSES}\${CLASS}\shell\open\command" "" '"$INSTDIR\orime.exe" -- "%1"'
!macroend

Section
    !insertmacro AwaitTheGamesEnd
    ; An earlier version's own uninstaller knows which files it brought, and leaves the profile.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${ROOT}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Orime.lnk" "$INSTDIR\orime.exe"

    WriteRegStr HKCU "${CLASSES}\.orime" "" "Orime.Puzzle"
    !insertmacro OpenWithOrime "Orime.Puzzle" "$(Puzzle)"
    !insertmacro OpenWithOrime "orime" "URL:Orime"
    WriteRegStr HKCU "${CLASSES}\orime" "URL Protocol" ""
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Orime"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\orime.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Orime authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; The profile is elsewhere, and stays. So does whatever else the player has put in the folder.
Section Uninstall
    !insertmacro AwaitTheGamesEnd
    Delete "$SMPROGRAMS\Orime.lnk"
    DeleteRegKey HKCU "${CLASSES}\.orime"
    DeleteRegKey HKCU "${CLASSES}\Orime.Puzzle"
    DeleteRegKey HKCU "${CLASSES}\orime"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
