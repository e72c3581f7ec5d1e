! Skybeam's beamline interface in Fortran 2003. Rays are real(c_double) :: rays(18, n).
!
! Each procedure takes an optional status, which is 0 for success; skybeam_error() then gives the reason for a failure.
! Without a status, a failure prints the reason and ends the program.
module skybeam
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: error_unit
  implicit none
  private
  public :: skybeam_source, skybeam_oe, skybeam_load_rays, skybeam_write_rays, skybeam_error, c_double

  ! The variables of a start file. An assignment shares them, so free only one of the copies.
  type, abstract :: variables
    type(c_ptr), private :: handle = c_null_ptr
  contains
    procedure :: load
    procedure :: get
    procedure :: free
    procedure :: write => write_variables
    procedure, private :: set_real
    procedure, private :: set_integer
    procedure, private :: set_text
    generic :: set => set_real, set_integer, set_text
  end type

  type, extends(variables) :: skybeam_source
  contains
    procedure :: generate
  end type

  type, extends(variables) :: skybeam_oe
  contains
    procedure :: trace
  end type

  interface
    type(c_ptr) function c_error() bind(c, name='skybeam_error')
      import
    end function
    integer(c_size_t) function c_strlen(text) bind(c, name='strlen')
      import
      type(c_ptr), value :: text
    end function
    integer(c_int) function c_source_new(handle) bind(c, name='skybeam_source_new')
      import
      type(c_ptr), intent(out) :: handle
    end function
    integer(c_int) function c_oe_new(handle) bind(c, name='skybeam_oe_new')
      import
      type(c_ptr), intent(out) :: handle
    end function
    subroutine c_free(handle) bind(c, name='skybeam_variables_free')
      import
      type(c_ptr), value :: handle
    end subroutine
    integer(c_int) function c_load(handle, path) bind(c, name='skybeam_variables_load')
      import
      type(c_ptr), value :: handle
      character(kind=c_char), intent(in) :: path(*)
    end function
    integer(c_int) function c_write(handle, path) bind(c, name='skybeam_variables_write')
      import
      type(c_ptr), value :: handle
      character(kind=c_char), intent(in) :: path(*)
    end function
    integer(c_int) function c_get(handle, name, number) bind(c, name='skybeam_variables_get')
      import
      type(c_ptr), value :: handle
      character(kind=c_char), intent(in) :: name(*)
      real(c_double), intent(out) :: number
    end function
    integer(c_int) function c_set(handle, name, number) bind(c, name='skybeam_variables_set')
      import
      type(c_ptr), value :: handle
      character(kind=c_char), intent(in) :: name(*)
      real(c_double), value :: number
    end function
    integer(c_int) function c_set_text(handle, name, text) bind(c, name='skybeam_variables_set_text')
      import
      type(c_ptr), value :: handle
      character(kind=c_char), intent(in) :: name(*), text(*)
    end function
    integer(c_int) function c_source_count(handle, count) bind(c, name='skybeam_source_count')
      import
      type(c_ptr), value :: handle
      integer(c_int64_t), intent(out) :: count
    end function
    integer(c_int) function c_generate(handle, rays, count, flags) bind(c, name='skybeam_source_generate')
      import
      type(c_ptr), value :: handle
      real(c_double), intent(out) :: rays(*)
      integer(c_int64_t), value :: count
      integer(c_int), value :: flags
    end function
    integer(c_int) function c_trace(handle, number, rays, count, flags) bind(c, name='skybeam_oe_trace')
      import
      type(c_ptr), value :: handle
      integer(c_int), value :: number, flags
      real(c_double), intent(inout) :: rays(*)
      integer(c_int64_t), value :: count
    end function
    integer(c_int) function c_rays_count(path, count) bind(c, name='skybeam_rays_count')
      import
      character(kind=c_char), intent(in) :: path(*)
      integer(c_int64_t), intent(out) :: count
    end function
    integer(c_int) function c_rays_load(path, rays, count) bind(c, name='skybeam_rays_load')
      import
      character(kind=c_char), intent(in) :: path(*)
      real(c_double), intent(out) :: rays(*)
      integer(c_int64_t), value :: count
    end function
    integer(c_int) function c_rays_write(path, rays, count) bind(c, name='skybeam_rays_write')
      import
      character(kind=c_char), intent(in) :: path(*)
      real(c_double), intent(in) :: rays(*)
      integer(c_int64_t), value :: count
    end function
  end interface

contains

  function skybeam_error() result(message)
    character(len=:), allocatable :: message
    character(kind=c_char), pointer :: letters(:)
    integer :: i
    call c_f_pointer(c_error(), letters, [c_strlen(c_error())])
    allocate (character(len=size(letters)) :: message)
    do i = 1, size(letters)
      message(i:i) = letters(i)
    end do
  end function

  subroutine report(code, status)
    integer(c_int), intent(in) :: code
    integer, intent(out), optional :: status
    character(len=:), allocatable :: message
    if (present(status)) then
      status = code
    else if (code /= 0) then
      message = skybeam_error()
      write (error_unit, '(a)') 'skybeam: '//message
      stop 2
    end if
  end subroutine

  ! The library's object, which is made at its first use.
  type(c_ptr) function handle_of(self)
    class(variables), intent(inout) :: self
    if (.not. c_associated(self%handle)) then
      select type (self)
      class is (skybeam_source)
        call report(c_source_new(self%handle))
      class default
        call report(c_oe_new(self%handle))
      end select
    end if
    handle_of = self%handle
  end function

  integer(c_int) function flags_for(shadow3_compatible)
    logical, intent(in), optional :: shadow3_compatible
    flags_for = 0
    if (present(shadow3_compatible)) flags_for = merge(1, 0, shadow3_compatible)
  end function

  ! An array whose first extent is not 18 counts as no rays, which the library refuses.
  integer(c_int64_t) function count_of(rays)
    real(c_double), intent(in) :: rays(:, :)
    count_of = merge(size(rays, 2, c_int64_t), 0_c_int64_t, size(rays, 1) == 18)
  end function

  subroutine free(self)
    class(variables), intent(inout) :: self
    call c_free(self%handle)
    self%handle = c_null_ptr
  end subroutine

  subroutine load(self, path, status)
    class(variables), intent(inout) :: self
    character(len=*), intent(in) :: path
    integer, intent(out), optional :: status
    call report(c_load(handle_of(self), trim(path)//c_null_char), status)
  end subroutine

  subroutine write_variables(self, path, status)
    class(variables), intent(inout) :: self
    character(len=*), intent(in) :: path
    integer, intent(out), optional :: status
    call report(c_write(handle_of(self), trim(path)//c_null_char), status)
  end subroutine

  real(c_double) function get(self, name, status)
    class(variables), intent(inout) :: self
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: status
    get = 0
    call report(c_get(handle_of(self), trim(name)//c_null_char, get), status)
  end function

  subroutine set_real(self, name, number, status)
    class(variables), intent(inout) :: self
    character(len=*), intent(in) :: name
    real(c_double), intent(in) :: number
    integer, intent(out), optional :: status
    call report(c_set(handle_of(self), trim(name)//c_null_char, number), status)
  end subroutine

  subroutine set_integer(self, name, number, status)
    class(variables), intent(inout) :: self
    character(len=*), intent(in) :: name
    integer, intent(in) :: number
    integer, intent(out), optional :: status
    call set_real(self, name, real(number, c_double), status)
  end subroutine

  subroutine set_text(self, name, text, status)
    class(variables), intent(inout) :: self
    character(len=*), intent(in) :: name, text
    integer, intent(out), optional :: status
    call report(c_set_text(handle_of(self), trim(name)//c_null_char, trim(text)//c_null_char), status)
  end subroutine

  subroutine generate(self, rays, shadow3_compatible, status)
    class(skybeam_source), intent(inout) :: self
    real(c_double), allocatable, intent(out) :: rays(:, :)
    logical, intent(in), optional :: shadow3_compatible
    integer, intent(out), optional :: status
    integer(c_int64_t) :: count
    integer(c_int) :: code
    code = c_source_count(handle_of(self), count)
    if (code == 0) then
      allocate (rays(18, count))
      code = c_generate(self%handle, rays, count, flags_for(shadow3_compatible))
    end if
    call report(code, status)
  end subroutine

  ! Elements count from 1.
  subroutine trace(self, number, rays, shadow3_compatible, status)
    class(skybeam_oe), intent(inout) :: self
    integer, intent(in) :: number
    real(c_double), intent(inout) :: rays(:, :)
    logical, intent(in), optional :: shadow3_compatible
    integer, intent(out), optional :: status
    call report(c_trace(handle_of(self), int(number, c_int), rays, count_of(rays), flags_for(shadow3_compatible)), status)
  end subroutine

  subroutine skybeam_load_rays(rays, path, status)
    real(c_double), allocatable, intent(out) :: rays(:, :)
    character(len=*), intent(in) :: path
    integer, intent(out), optional :: status
    integer(c_int64_t) :: count
    integer(c_int) :: code
    code = c_rays_count(trim(path)//c_null_char, count)
    if (code == 0) then
      allocate (rays(18, count))
      code = c_rays_load(trim(path)//c_null_char, rays, count)
    end if
    call report(code, status)
  end subroutine

  subroutine skybeam_write_rays(rays, path, status)
    real(c_double), intent(in) :: rays(:, :)
    character(len=*), intent(in) :: path
    integer, intent(out), optional :: status
    call report(c_rays_write(trim(path)//c_null_char, rays, count_of(rays)), status)
  end subroutine

end module
