# Runs during `cmake --install`. A test that an earlier version installed, and this one lacks, would
# still be run. So each subfolder that is about to be installed is removed first; a problem that
# someone added beside ours stays.
function(judge_clear_old_data source name)
  set(installed "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/judge/${name}")
  if(IS_SYMLINK "${installed}")
    message(FATAL_ERROR "${installed} is a link, as in a build folder. Choose another --prefix.")
  endif()
  file(GLOB entries RELATIVE "${source}" "${source}/*")
  foreach(entry IN LISTS entries)
    file(REMOVE_RECURSE "${installed}/${entry}")
  endforeach()
endfunction()
