; Skybeam's beamline interface for IDL and GDL. Put this folder on !PATH and call SKYBEAM once, which compiles the rest.
; Rays are DBLARR(18, n). A failure raises an error with the library's message.

function skybeam_bytes, text
  compile_opt idl2, hidden
  return, n_elements(text) eq 0 ? [0B] : [byte(string(text)), 0B]
end

pro skybeam_call, name, handle=handle, text=text, second=second, number=number, rays=rays, count=count, flags=flags
  compile_opt idl2, hidden
  common skybeam_common, library
  if n_elements(handle) eq 0 then handle = 0LL
  if size(handle, /type) ne 14 then message, 'expected a source or an element from SKYBEAM_SOURCE or SKYBEAM_OE'
  number = n_elements(number) eq 0 ? 0D : double(number)
  if n_elements(rays) eq 0 then begin
    rays = dblarr(18)
    count = 0LL
  endif else begin
    if size(rays, /type) ne 5 || (size(rays, /dimensions))[0] ne 18 then message, 'rays must be a DBLARR(18, n)'
    count = long64(n_elements(rays)) / 18
  endelse
  reason = bytarr(1024)
  status = call_external(library, 'skybeam_idl', skybeam_bytes(name), handle, skybeam_bytes(text), $
                         skybeam_bytes(second), number, rays, count, long(keyword_set(flags)), reason)
  if status ne 0 then message, string(reason)
end

; A source or an element with SHADOW3's defaults, or with the variables of a start file.
function skybeam_source, file
  compile_opt idl2
  skybeam_call, 'source_new', handle=handle
  if n_params() gt 0 then skybeam_call, 'load', handle=handle, text=file
  return, handle
end

function skybeam_oe, file
  compile_opt idl2
  skybeam_call, 'oe_new', handle=handle
  if n_params() gt 0 then skybeam_call, 'load', handle=handle, text=file
  return, handle
end

pro skybeam_free, variables
  compile_opt idl2
  skybeam_call, 'free', handle=variables
end

pro skybeam_write, variables, file
  compile_opt idl2
  skybeam_call, 'write', handle=variables, text=file
end

function skybeam_get, variables, name
  compile_opt idl2
  skybeam_call, 'get', handle=variables, text=name, number=number
  return, number
end

pro skybeam_set, variables, name, value
  compile_opt idl2
  if size(value, /type) eq 7 then skybeam_call, 'set_text', handle=variables, text=name, second=value $
  else skybeam_call, 'set', handle=variables, text=name, number=double(value)
end

function skybeam_generate, source, shadow3_compatible=compatible
  compile_opt idl2
  skybeam_call, 'source_count', handle=source, count=count
  rays = dblarr(18, count)
  skybeam_call, 'generate', handle=source, rays=rays, flags=compatible
  return, rays
end

; Changes the rays in place. Elements count from 1.
pro skybeam_trace, element, number, rays, shadow3_compatible=compatible
  compile_opt idl2
  skybeam_call, 'trace', handle=element, number=double(number), rays=rays, flags=compatible
end

function skybeam_load_rays, file
  compile_opt idl2
  skybeam_call, 'rays_count', text=file, count=count
  rays = dblarr(18, count)
  skybeam_call, 'rays_load', text=file, rays=rays
  return, rays
end

pro skybeam_write_rays, rays, file
  compile_opt idl2
  skybeam_call, 'rays_write', text=file, rays=rays
end

; This file is installed in share/skybeam/idl, from where it finds the library unless it is told of another.
pro skybeam, library=given
  compile_opt idl2
  common skybeam_common, library
  here = file_dirname((routine_info('skybeam', /source)).path)
  library = n_elements(given) gt 0 ? given : here + '/../../../lib/libskybeam.so'
  if ~file_test(library) then message, library + ' does not exist; name libskybeam.so with LIBRARY='
  catch, failed
  if failed ne 0 then begin
    catch, /cancel
    message, library + ' cannot be loaded; start IDL with LD_PRELOAD naming the libstdc++.so.6 that it was built with'
  endif
  skybeam_call, 'free'
end
