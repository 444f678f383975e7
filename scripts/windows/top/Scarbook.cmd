@echo off
rem A double-click starts the table. With words after it, this is the scarbook command.
rem A path may hold brackets or an ampersand, so each is in quotes, and none is in a block.
setlocal DisableDelayedExpansion
set "program=%~dp0program"
if not exist "%program%\python.exe" goto still_packed
if "%~1"=="" goto table
"%program%\python.exe" -m scarbook %*
exit /b %errorlevel%

:table
title Scarbook
rem With no campaign named, and none in its folder, it opens on the list of campaigns.
set SCARBOOK_CAMPAIGN=
pushd "%program%"
"%program%\python.exe" -m scarbook serve
set status=%errorlevel%
popd
rem A crash has a status below 0, which "if errorlevel 1" would miss.
if "%status%"=="0" exit /b 0
echo.
echo Scarbook has stopped. The lines above may say why.
pause
exit /b %status%

:still_packed
echo Please unpack the zip first.
echo.
echo Right-click the zip file and choose "Extract All". Then double-click Scarbook
echo in the folder that this makes. It must stay beside its folder "program".
echo.
pause
exit /b 1
