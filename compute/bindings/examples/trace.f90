! Traces 100,000 rays through start.00 to start.03 of the working folder.
program trace
  use skybeam
  implicit none
  type(skybeam_source) :: source
  type(skybeam_oe) :: element
  real(c_double), allocatable :: rays(:, :)
  character(len=2) :: digits
  integer :: number

  call source%load('start.00')
  call source%set('NPOINT', 100000)
  call source%generate(rays)
  call skybeam_write_rays(rays, 'begin.dat')

  do number = 1, 3
    write (digits, '(i2.2)') number
    call element%load('start.'//digits)
    call element%trace(number, rays)
    call skybeam_write_rays(rays, 'star.'//digits)
  end do
  call element%free()
  call source%free()
end program
