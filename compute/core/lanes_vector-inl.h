// The lanes wrapper on Highway's vectors. Include lanes-inl.h, not this.
#if defined(SKYBEAM_LANES_VECTOR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_LANES_VECTOR_INL_H
#undef SKYBEAM_LANES_VECTOR_INL_H
#else
#define SKYBEAM_LANES_VECTOR_INL_H
#endif

#include "compute/core/constants.h"
#include "compute/core/span.h"

#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

#define SKYBEAM_LANES HWY_NAMESPACE
#define SKYBEAM_LANES_BEGIN HWY_BEFORE_NAMESPACE();
#define SKYBEAM_LANES_END HWY_AFTER_NAMESPACE();
#define LANES_FUNCTION HWY_INLINE

SKYBEAM_LANES_BEGIN
namespace skybeam::lanes::SKYBEAM_LANES {

namespace hn = hwy::HWY_NAMESPACE;
template <class T>
using Tag = hn::ScalableTag<T>;

/// One vector of T. A plain number converts to it, filling every lane. CPU-only code may use Highway on `v`.
template <class T>
struct Pack {
    hn::Vec<Tag<T>> v;

    Pack() = default;
    LANES_FUNCTION Pack(hn::Vec<Tag<T>> vector) : v(vector) {}
    LANES_FUNCTION Pack(T value) : v(hn::Set(Tag<T>(), value)) {}
};

/// The result of comparing packs. Combine with &&, || and !; both sides are always worked out.
template <class T>
struct Mask {
    hn::Mask<Tag<T>> m;

    Mask() = default;
    LANES_FUNCTION Mask(hn::Mask<Tag<T>> mask) : m(mask) {}
    LANES_FUNCTION Mask(bool value) : m(hn::FirstN(Tag<T>(), value ? hn::MaxLanes(Tag<T>()) : 0)) {}
};

using Doubles = Pack<double>;
using Floats = Pack<float>;
using Words = Pack<std::uint64_t>; ///< As many lanes as Doubles.

template <class T>
inline constexpr int laneCount = static_cast<int>(hn::MaxLanes(Tag<T>()));

/// An operand that takes no part in deducing T, and so may be a plain number.
template <class T>
using Operand = std::type_identity_t<Pack<T>>;

#define SKYBEAM_LANES_OPERATOR(Result, op, function)                                                                   \
    template <class T>                                                                                                 \
    LANES_FUNCTION Result<T> operator op(Pack<T> a, Operand<T> b) {                                                    \
        return hn::function(a.v, b.v);                                                                                 \
    }                                                                                                                  \
    template <class T>                                                                                                 \
    LANES_FUNCTION Result<T> operator op(std::type_identity_t<T> a, Pack<T> b) {                                       \
        return hn::function(Pack<T>(a).v, b.v);                                                                        \
    }
#define SKYBEAM_LANES_ARITHMETIC(op, function)                                                                         \
    SKYBEAM_LANES_OPERATOR(Pack, op, function)                                                                         \
    template <class T>                                                                                                 \
    LANES_FUNCTION Pack<T>& operator op## = (Pack<T> & a, Operand<T> b) {                                              \
        return a = a op b;                                                                                             \
    }
SKYBEAM_LANES_ARITHMETIC(+, Add)
SKYBEAM_LANES_ARITHMETIC(-, Sub)
SKYBEAM_LANES_ARITHMETIC(*, Mul)
SKYBEAM_LANES_ARITHMETIC(/, Div)
SKYBEAM_LANES_ARITHMETIC(&, And)
SKYBEAM_LANES_ARITHMETIC(|, Or)
SKYBEAM_LANES_ARITHMETIC(^, Xor)
SKYBEAM_LANES_OPERATOR(Mask, <, Lt)
SKYBEAM_LANES_OPERATOR(Mask, <=, Le)
SKYBEAM_LANES_OPERATOR(Mask, >, Gt)
SKYBEAM_LANES_OPERATOR(Mask, >=, Ge)
SKYBEAM_LANES_OPERATOR(Mask, ==, Eq)
SKYBEAM_LANES_OPERATOR(Mask, !=, Ne)
#undef SKYBEAM_LANES_ARITHMETIC
#undef SKYBEAM_LANES_OPERATOR

template <class T>
LANES_FUNCTION Pack<T> operator-(Pack<T> a) {
    return hn::Neg(a.v);
}
LANES_FUNCTION Words operator<<(Words a, int bits) {
    return hn::ShiftLeftSame(a.v, bits);
}
LANES_FUNCTION Words operator>>(Words a, int bits) {
    return hn::ShiftRightSame(a.v, bits);
}
template <class T>
LANES_FUNCTION Mask<T> operator&&(Mask<T> a, std::type_identity_t<Mask<T>> b) {
    return hn::And(a.m, b.m);
}
template <class T>
LANES_FUNCTION Mask<T> operator||(Mask<T> a, std::type_identity_t<Mask<T>> b) {
    return hn::Or(a.m, b.m);
}
template <class T>
LANES_FUNCTION Mask<T> operator!(Mask<T> a) {
    return hn::Not(a.m);
}

/// Loads and stores need no alignment.
template <class T>
LANES_FUNCTION Pack<T> load(const T* from) {
    return hn::LoadU(Tag<T>(), from);
}
template <class T>
LANES_FUNCTION void store(Pack<T> value, T* to) {
    hn::StoreU(value.v, Tag<T>(), to);
}
/// Touches at most `count` elements; the other lanes are zero.
template <class T>
LANES_FUNCTION Pack<T> loadFirst(const T* from, std::int64_t count) {
    return hn::LoadN(Tag<T>(), from, count);
}
template <class T>
LANES_FUNCTION void storeFirst(Pack<T> value, T* to, std::int64_t count) {
    hn::StoreN(value.v, Tag<T>(), to, count);
}
/// first, first + 1, ...
template <class T>
LANES_FUNCTION Pack<T> iota(T first) {
    return Pack<T>(hn::Iota(Tag<T>(), 0)) + first;
}
/// `index` holds whole numbers, and must lie within the table in every lane.
template <class T>
LANES_FUNCTION Pack<T> gather(const T* table, Pack<T> index) {
    return hn::GatherIndex(Tag<T>(), table, hn::ConvertInRangeTo(hn::RebindToSigned<Tag<T>>(), index.v));
}

/// `yes` must be a pack, so that the scalar form deduces the same type.
template <class T>
LANES_FUNCTION Pack<T> select(Mask<T> condition, Operand<T> yes, Operand<T> no) {
    return hn::IfThenElse(condition.m, yes.v, no.v);
}
template <class T>
LANES_FUNCTION bool any(Mask<T> condition) {
    return !hn::AllFalse(Tag<T>(), condition.m);
}
template <class T>
LANES_FUNCTION bool all(Mask<T> condition) {
    return hn::AllTrue(Tag<T>(), condition.m);
}
template <class T>
LANES_FUNCTION T sumOfLanes(Pack<T> value) {
    return hn::ReduceSum(Tag<T>(), value.v);
}

/// With a NaN, the result of min and max depends on the target.
template <class T>
LANES_FUNCTION Pack<T> min(Pack<T> a, Operand<T> b) {
    return hn::Min(a.v, b.v);
}
template <class T>
LANES_FUNCTION Pack<T> max(Pack<T> a, Operand<T> b) {
    return hn::Max(a.v, b.v);
}
/// a * b + c, fused where the target can.
template <class T>
LANES_FUNCTION Pack<T> mulAdd(Pack<T> a, Operand<T> b, Operand<T> c) {
    return hn::MulAdd(a.v, b.v, c.v);
}
template <class T>
LANES_FUNCTION Pack<T> abs(Pack<T> a) {
    return hn::Abs(a.v);
}
template <class T>
LANES_FUNCTION Pack<T> copySign(Pack<T> magnitude, Operand<T> sign) {
    return hn::CopySign(magnitude.v, sign.v);
}
template <class T>
LANES_FUNCTION Pack<T> floor(Pack<T> a) {
    return hn::Floor(a.v);
}
template <class T>
LANES_FUNCTION Pack<T> ceil(Pack<T> a) {
    return hn::Ceil(a.v);
}
template <class T>
LANES_FUNCTION Pack<T> roundToEven(Pack<T> a) {
    return hn::Round(a.v);
}
template <class T>
LANES_FUNCTION Pack<T> sqrt(Pack<T> a) {
    return hn::Sqrt(a.v);
}
template <class T>
LANES_FUNCTION Pack<T> exp(Pack<T> a) {
    return hn::Exp(Tag<T>(), a.v);
}
/// For positive arguments.
template <class T>
LANES_FUNCTION Pack<T> log(Pack<T> a) {
    return hn::Log(Tag<T>(), a.v);
}
template <class T>
LANES_FUNCTION Pack<T> atan2(Pack<T> y, Operand<T> x) {
    return hn::Atan2(Tag<T>(), y.v, x.v);
}

/// For angles within 39,000 radians of zero.
template <class T>
LANES_FUNCTION void sinCos(Pack<T> rad, Pack<T>& sine, Pack<T>& cosine) {
    hn::SinCos(Tag<T>(), rad.v, sine.v, cosine.v);
}
/// For an angle of any size, in whole turns.
template <class T>
LANES_FUNCTION void sinCosTurns(Pack<T> turns, Pack<T>& sine, Pack<T>& cosine) {
    sinCos((turns - roundToEven(turns)) * static_cast<T>(twoPi), sine, cosine);
}

/// The 64-bit product of the low 32 bits of each.
LANES_FUNCTION Words multiplyLowHalves(Words a, Words b) {
    return hn::MulEven(hn::BitCast(Tag<std::uint32_t>(), a.v), hn::BitCast(Tag<std::uint32_t>(), b.v));
}
LANES_FUNCTION Doubles bitsAsDoubles(Words bits) {
    return hn::BitCast(Tag<double>(), bits.v);
}

} // namespace skybeam::lanes::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
