cam0:
  camera_model: pinhole
  distortion_coeffs: [-0.04, 0.03, 0.001, 0.002]
  distortion_model: radtan
  intrinsics: [410, 412, 421.5, 237.5]
  resolution: [848, 480]
