# Run by `cmake --install`, with the variables that shackle_install_manual sets.

find_program(help2man help2man)
if(NOT help2man)
  message(WARNING "There is no help2man, so the manual page ${page} is not installed.")
  return()
endif()
set(source ${scratch}/${page}.6)
file(WRITE ${source}.include "[NAME]\n${page} \\- ${summary}\n[SEE ALSO]\n"
     ".BR shackle (6),\n.BR shackle\\-server (6),\n.BR shackle\\-server\\-admin (6),\n.BR shackle\\-lab (6),\n"
     "and a page for each of its commands, such as\n.BR shackle\\-lab\\-sim (6).\n"
     ".PP\nThe whole manual is under\n.I /usr/share/doc/shackle*/docs.\n")
execute_process(COMMAND ${help2man} --no-info --section=6 --source=Shackle --version-string=${version}
                        --help-option=${help} --include=${source}.include --output=${source} ${program}
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND gzip --best --no-name --force ${source} COMMAND_ERROR_IS_FATAL ANY)
file(INSTALL ${source}.gz DESTINATION ${CMAKE_INSTALL_PREFIX}/${folder})
