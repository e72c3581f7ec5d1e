#include "tables.h"

#include <casacore/tables/Tables/ArrayColumn.h>
#include <casacore/tables/Tables/Table.h>
#include <casacore/tables/Tables/TableDesc.h>
#include <casacore/tables/Tables/TableRecord.h>

#include <map>

namespace skybeam::radio {
namespace {

class OpenTable : public CasaTable {
public:
    explicit OpenTable(const casacore::Table& table) : table_(table) {}

    [[nodiscard]] std::int64_t rowCount() const override { return static_cast<std::int64_t>(table_.nrow()); }

    bool has(const std::string& name, std::int64_t row) override {
        return row >= 0 && row < rowCount() && table_.tableDesc().isColumn(name) && column(name, row).hasContent(row);
    }

    double number(const std::string& name, std::int64_t row) override {
        const casacore::TableColumn& found = column(name, row);
        return found.columnDesc().dataType() == casacore::TpBool ? found.asBool(row) : found.asdouble(row);
    }

    std::string text(const std::string& name, std::int64_t row) override { return column(name, row).asString(row); }

    void numbers(const std::string& name, std::int64_t row, std::vector<double>& values) override {
        switch (column(name, row).columnDesc().dataType()) {
        case casacore::TpBool: copy<bool>(name, row, values); break;
        case casacore::TpInt: copy<int>(name, row, values); break;
        case casacore::TpFloat: copy<float>(name, row, values); break;
        default: copy<double>(name, row, values);
        }
    }

    void complexes(const std::string& name, std::int64_t row, std::vector<std::complex<float>>& values) override {
        copy<std::complex<float>>(name, row, values);
    }

    std::string frame(const std::string& name) override {
        const casacore::TableRecord& keywords = column(name, 0).keywordSet();
        if (!keywords.isDefined("MEASINFO") || !keywords.asRecord("MEASINFO").isDefined("Ref")) return "";
        return keywords.asRecord("MEASINFO").asString("Ref");
    }

private:
    const casacore::TableColumn& column(const std::string& name, std::int64_t row) {
        if (row < 0 || row >= rowCount()) throw std::runtime_error(name + " has no row " + std::to_string(row));
        return columns_.try_emplace(name, table_, name).first->second;
    }

    template <class Stored, class T>
    void copy(const std::string& name, std::int64_t row, std::vector<T>& values) {
        const casacore::Array<Stored> array = casacore::ArrayColumn<Stored>(column(name, row)).get(row);
        values.assign(array.data(), array.data() + array.size());
    }

    casacore::Table table_;
    std::map<std::string, casacore::TableColumn> columns_;
};

} // namespace

CasaTable* skybeamOpenCasaTable(const char* folder, const char* subtable) {
    // Locking would write to the folder.
    const casacore::TableLock noLocking(casacore::TableLock::NoLocking);
    const casacore::Table table(folder, noLocking, casacore::Table::Old);
    return new OpenTable(*subtable == '\0' ? table : table.keywordSet().asTable(subtable, noLocking));
}

} // namespace skybeam::radio
