#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace skybeam::beamline {

/// Heights on a rising grid of at least four points each way, with y fastest. All three share one length unit.
struct HeightMap {
    std::vector<double> x, y, heights;

    [[nodiscard]] HeightMap scaled(double factor) const;
    /// h, dh/dx, dh/dy and d²h/dxdy at each node, of the not-a-knot bicubic spline.
    [[nodiscard]] std::vector<double> splineNodes() const;
};

/// Whether the grid rises both ways with at least four points, and every node has a finite height.
bool isWhole(const HeightMap& map);

bool isHdf5File(const std::filesystem::path& path);
/// OASYS's surface file: the datasets X, Y and Z of the group surface_file, in metres, with x fastest.
HeightMap readHdf5Map(const std::filesystem::path& path);

/// Whether the file's headings name x, y and a height.
bool isNodeTable(const std::filesystem::path& path);
/// The nodes of a grid or of any mesh, one on each line and in any order. The result is in metres.
HeightMap readNodeMap(const std::filesystem::path& path, const std::string& columns);
/// A smooth surface through nodes, over the rectangle that holds them. `path` is for messages.
HeightMap mapOfScatteredNodes(const std::vector<double>& x, const std::vector<double>& y,
                              const std::vector<double>& heights, const std::filesystem::path& path);

/// SHADOW's text form, or the binary one from presurface.
HeightMap readHeightMap(const std::filesystem::path& path);

/// A tangential profile that is the same for every x within the half width.
HeightMap extrudedProfile(std::vector<double> y, const std::vector<double>& heights, double halfWidth);

/// A random profile without mean tilt, whose heights' power falls as frequency^-3, with exactly this rms slope.
HeightMap randomProfile(double centreM, double lengthM, double halfWidthM, double slopeRad, std::uint64_t seed);

/// Adds such a profile across an extruded one, which is then as wide as it.
HeightMap withSagittalProfile(const HeightMap& extruded, double centreM, double widthM, double slopeRad,
                              std::uint64_t seed);

} // namespace skybeam::beamline
