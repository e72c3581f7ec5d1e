#pragma once

#include "app/gui/shelf/run_card.h"

// A shelf as a project's file of results holds it. Paths are stored as seen from `folder`.
namespace skybeam {

/// It waits for cards that are being packed, so it belongs on a worker. Their parcels are placed in `pack`.
QVariantMap storedShelf(const Shelf& shelf, const std::filesystem::path& folder, ParcelPack& pack);

/// It reads no parcel. A run that had not ended comes back as stopped.
Shelf shelfIn(const QVariantMap& stored, const std::filesystem::path& folder,
              const std::shared_ptr<const ParcelFile>& parcels, qint64 start);

} // namespace skybeam
