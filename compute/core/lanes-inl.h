// The number wrapper in which hot physics is written once, for every Highway target, for plain C++ and for CUDA.
//
// A source file that defines HWY_TARGET_INCLUDE and includes <hwy/foreach_target.h> first gets vectors. Any other,
// .cu files included, gets one lane of plain numbers. docs/architecture.md shows the pattern.
#ifdef HWY_TARGET_INCLUDE
#include "compute/core/lanes_vector-inl.h"
#else
#include "compute/core/lanes_scalar.h"
#endif
