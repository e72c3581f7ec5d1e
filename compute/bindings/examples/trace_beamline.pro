; Traces 100,000 rays through start.00 to start.03 of the working folder. Run SKYBEAM first.
pro trace_beamline
  compile_opt idl2
  source = skybeam_source('start.00')
  skybeam_set, source, 'NPOINT', 100000
  rays = skybeam_generate(source)
  skybeam_write_rays, rays, 'begin.dat'
  skybeam_free, source

  for number = 1, 3 do begin
    digits = string(number, format='(I2.2)')
    element = skybeam_oe('start.' + digits)
    skybeam_trace, element, number, rays
    skybeam_write_rays, rays, 'star.' + digits
    skybeam_free, element
  endfor
end
