skybeam_library(asteroid_jobs
    SOURCES
        common.cpp gravity_job.cpp invert_job.cpp lightcurve_jobs.cpp period_job.cpp recognise.cpp start_files.cpp
        table_job.cpp jobs.cpp reports.cpp shape_actions.cpp
    orbit_and_map.cpp
    PUBLIC skybeam::jobs
    PRIVATE skybeam::asteroid)
