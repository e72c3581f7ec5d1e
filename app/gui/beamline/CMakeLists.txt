skybeam_workspace_window(beamline beam_views.cpp element_list.cpp layout_scene.cpp workspace.cpp)
