#pragma once

// The date of a simulated observation.
//
// The simulator turns the Earth under a fixed sky. A program that checks uvw against the antenna table, as pyuvdata
// does, adds precession, nutation and aberration. Around the year 2000 those amount to a small rotation of the sky.
// Its part about the Earth's axis is a shift in time, and the day is the one on which the rest is smallest.
namespace skybeam::radio {

inline constexpr double siderealDegPerDay = 360.98564736629;

/// When a source at this J2000 position crosses the meridian on that day, in UTC.
double transitJd(double raDeg, double decDeg, double longitudeDeg);

/// Greenwich mean sidereal time.
double siderealTimeDeg(double timeJd);

/// UT1 - UTC, within 0.05 s on the days that `transitJd` chooses from.
double ut1MinusUtcS(double timeJd);

} // namespace skybeam::radio
