from scarbook.cli.start import run_and_exit

run_and_exit()
