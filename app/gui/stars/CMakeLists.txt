skybeam_workspace_window(stars
    bench_display.cpp detail_views.cpp field_view.cpp opening.cpp overlays.cpp snapshot.cpp stars_workspace.cpp)
