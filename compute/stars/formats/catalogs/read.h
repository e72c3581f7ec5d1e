#pragma once

#include "compute/stars/model/catalog.h"

namespace skybeam::stars {

/// Reads any known layout, which it tells by the content.
CatalogPtr readCatalog(const CatalogParams& params, const JobContext& job = {});

/// Whether the file's start is that of a catalogue, whole or damaged.
bool resemblesCatalog(const std::filesystem::path& path);

/// Tycho-2 to V 10, with names and better values for the brightest stars. It is read once.
CatalogPtr builtInCatalog();

class KeptFiles;
/// The same, unpacked anew unless these files keep it.
CatalogPtr builtInCatalog(const KeptFiles& files);

} // namespace skybeam::stars
