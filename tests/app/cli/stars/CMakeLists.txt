foreach(test commands_test solver_test)
    skybeam_test(${test}.cpp LIBRARIES skybeam::stars)
    add_dependencies(app_cli_stars_${test} skybeam)
endforeach()
