#pragma once

#include "compute/core/fits.h"
#include "compute/radio/methods/imaging/imager.h"

namespace skybeam::radio {

enum class Product { Dirty, DirtyBeam, Model, Residual, Restored, SpectralIndex, Corrected };

const SkyImage& imageOf(const ImagingResult& result, Product product);

FitsHeader headerOf(const ImagingResult& result, Product product);

/// Writes an image with the four axes, the WCS and the beam that radio viewers expect. The setup is recorded in it.
void writeProduct(const std::filesystem::path& path, const ImagingResult& result, Product product, Setup setup);

/// Where a product goes when the dirty image goes to `path`: "m87.fits" gives "m87-model.fits" and so on.
std::filesystem::path productPath(const std::filesystem::path& path, Product product);

/// An image with its axes as offsets east and north of the phase centre.
PicturePtr skyPicture(const Image<double>& pixels, double cellArcsec, const std::string& unit, Text label = {});
/// The same for numbers that may lie on a GPU.
PicturePtr skyPictureOf(Pixels pixels, double cellArcsec, const std::string& unit, Text label = {});

/// The unit, such as "mas", in which angles of about this size are shown, and its size in arcseconds.
std::pair<std::string, double> angleUnit(double arcsec);

/// Through the SIN projection, in the data's frame. Pixels count from 0.
LonLat skyPositionOf(const ImagingResult& result, double x, double y);

} // namespace skybeam::radio
