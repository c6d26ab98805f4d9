; Installs for one user, with no administrator. windows.py defines VERSION, MADE, SETUP and perhaps SIGN.
Unicode true
; A 64-bit installer, where this NSIS has one, also runs under a wine that has no 32-bit half.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include MUI2.nsh
!include FileFunc.nsh
!include LogicLib.nsh
!include WinVer.nsh

!define PROGRAM "$INSTDIR\TenCount.exe"
!define CLASSES "Software\Classes"
!define CAMPAIGN "TenCount.Campaign"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\TenCount"

Name "TenCount"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\TenCount"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "TenCount ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "TenCount"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "TenCount Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey CompanyName "The TenCount developers"
VIAddVersionKey LegalCopyright "© The TenCount developers. MIT license."

!ifdef SIGN
  !finalize '${SIGN} "%1"' = 0
  !uninstfinalize '${SIGN} "%1"' = 0
!endif

!define MUI_ICON "${MADE}\icons\tencount.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${MADE}\icons\welcome.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install TenCount ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "TenCount is an encounter manager for B/X.$\n$\nIt is installed for you alone, and needs \
  no administrator. If you have an older copy, this one takes its place. Your campaigns and settings are kept."
!define MUI_FINISHPAGE_TITLE "TenCount is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Open TenCount now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "TenCount will be removed. Your campaigns and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be written to, and would be left half replaced.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "TenCount is open. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "TenCount needs Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  ; Only the older copy knows which files are its own. With _?= it runs in place, so that it can be waited for.
  ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
    ExecWait '"$INSTDIR\Uninstall.exe" /S /UPDATE _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${MADE}\TenCount\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\TenCount.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.tencount" "" "${CAMPAIGN}"
  WriteRegStr HKCU "${CLASSES}\${CAMPAIGN}" "" "TenCount campaign"
  WriteRegStr HKCU "${CLASSES}\${CAMPAIGN}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${CAMPAIGN}\shell\open\command" "" '"${PROGRAM}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" DisplayName "TenCount"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${LISTING}" Publisher "The TenCount developers"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !include "${MADE}\remove.nsh"

  ; An update leaves the shortcut, and with it the user's pins.
  ClearErrors
  ${GetOptions} $CMDLINE "/UPDATE" $0
  ${IfNot} ${Errors}
    Return
  ${EndIf}

  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\TenCount.lnk"
  ReadRegStr $0 HKCU "${CLASSES}\.tencount" ""
  ${If} $0 == "${CAMPAIGN}"
    DeleteRegKey HKCU "${CLASSES}\.tencount"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${CAMPAIGN}"
  DeleteRegKey HKCU "${LISTING}"
  ${RefreshShellIcons}
SectionEnd
