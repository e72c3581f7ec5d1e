#include "compute/stars/formats/attitudes/ephemeris_files.h"
#include "compute/stars/formats/catalogs/read.h"
#include "star_helpers.h"

#include "compute/core/files.h"
#include "compute/stars/formats/photograph.h"
#include "compute/stars/formats/pictures.h"
#include "compute/stars/kernels/draws.h"
#include "tests/support/hostile_files.h"
#include "tests/support/memory_cap.h"

using namespace skybeam;
using namespace skybeam::stars;
using namespace skybeam::testing;

namespace {

std::int64_t skipped(const Catalog& catalog, SkipReason reason) {
    return catalog.summary().skipped[static_cast<int>(reason)];
}

} // namespace

class CatalogTest : public QObject {
    Q_OBJECT
private slots:
    void everyReferenceCatalogueLoadsByItsContent() {
        NEEDS_REFERENCE_FILES();
        const Scratch scratch;
        const Json file = readJson(referencePath("stars/data/expected.json"));
        for (const auto& [name, expected] : file["catalogues"].items()) {
            qInfo("%s", name.c_str());
            const auto path = scratch.write("nameless", readBytes(referencePath("stars/data") / name));
            QVERIFY(resemblesCatalog(path));
            const CatalogPtr catalog = readCatalog({.path = path, .epochYr = 2010});
            QCOMPARE(catalog->summary().rows, expected["rows"].get<int>());
            QCOMPARE(std::ssize(catalog->stars()), expected["usable_rows"].get<int>());
            QCOMPARE(skipped(*catalog, SkipReason::NoPosition), expected["rows_without_position"].get<int>());
            QCOMPARE(catalog->summary().withoutMotion, expected["usable_rows_without_proper_motion"].get<int>());
            CHECK_NEAR(catalog->summary().brightestMag, expected["brightest_mag"], 1e-4);
            double sumOfMags = 0;
            Vec3 sum;
            for (const Star& star : catalog->stars()) {
                sumOfMags += star.mag;
                sum = sum + star.position;
            }
            CHECK_NEAR(sumOfMags, expected["sum_of_mags"], 0.01);
            const Json& mean = expected["mean_unit_vector"]; // At the rows' own epochs.
            CHECK_NEAR(norm((1 / expected["usable_rows"].get<double>()) * sum - Vec3{mean[0], mean[1], mean[2]}), 0,
                       1e-5);

            for (const Json& row : expected["stars"]) {
                const Star* star = catalog->find(row["id"].get<std::string>());
                QVERIFY2(star, row["id"].dump().c_str());
                const double epochYr = row["epoch"].is_null() ? 2010.0 : row["epoch"].get<double>();
                CHECK_NEAR(arcsecBetween(star->at(epochYr), direction(positionOf(row))), 0, 1e-4);
                CHECK_NEAR(star->mag, row["mag"], 1e-4);
                const Vec3 masPerYr = (1000 / radPerArcsec) * (star->at(epochYr + 1) - star->at(epochYr));
                const LocalAxes axes = localAxes(positionOf(row));
                const bool moves = !row["pmdec_mas_yr"].is_null();
                CHECK_NEAR(dot(masPerYr, axes.east), moves ? row["pmra_cosdec_mas_yr"].get<double>() : 0, 2e-3);
                CHECK_NEAR(dot(masPerYr, axes.north), moves ? row["pmdec_mas_yr"].get<double>() : 0, 2e-3);
            }
        }
    }

    void truncatedCataloguesAreRefused() {
        NEEDS_REFERENCE_FILES();
        const Scratch scratch;
        for (const char* name :
             {"BSC5.bin", "gaia_cone.fits", "gaia_cone_binary2.vot", "tycho2_v8.csv.gz", "gaia_user.csv",
              "hip_main_sample.dat", "tyc2_sample.dat", "vizier_bsc5.tsv", "sky_alt40_azi-45.png"}) {
            const std::string bytes = readBytes(referencePath("stars/data") / name);
            const auto path =
                scratch.write(name, bytes.substr(0, bytes.find('\n', bytes.size() / 2) % bytes.size() + 30));
            CHECK_CONTAINS(refusalOf([&] { readCatalog({.path = path}); }), name);
        }
    }

    void theBuiltInCatalogueHasNamesAndTrueMagnitudes() {
        const CatalogPtr catalog = builtInCatalog();
        QCOMPARE(catalog->stars().size(), 357129U); // The rows of Tycho-2 and its supplement to V 10.
        QCOMPARE(catalog->find("HIP 32349"), catalog->find("Sirius"));
        QCOMPARE(catalog->find("hr 7001"), catalog->find("Vega"));
        const Star& barnard = catalog->named("HIP 87937"); // Barnard's Star.
        QCOMPARE(catalog->identifier(barnard), "TYC 425-2502-1");
        CHECK_NEAR(norm(barnard.at(2001) - barnard.at(2000)) / radPerArcsec, 10.3, 0.1);
        CHECK_NEAR(barnard.mag, 9.55, 0.1);
        QCOMPARE(catalog->identifier(*catalog->find("sirius")), "TYC 5949-2777-1");
        CHECK_NEAR(catalog->find("Sirius")->mag, -1.44, 1e-6);
        CHECK_NEAR(catalog->find("Vega")->mag, 0.03, 1e-6);
        CHECK_NEAR(catalog->find("Arcturus")->mag, -0.05, 1e-6);
    }

    void tablesReadAsPeopleSaveThem_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "ra,dec,mag\n97.5,-0.5,3.25\n";
        QTest::newRow("spreadsheet")
            << "\uFEFFMy stars: RA and Dec;;\r\n;;\r\nRA (deg);Dec (deg);Vmag\r\n97,5;-0,5;3,25\r\n;;";
        QTest::newRow("quoted") << "\"name\",\"RA\",\"DEC\",\"Mag\"\n\"a, \"\"b\"\"\nc\",\"97.5\",\"-0,5\",3.25";
        QTest::newRow("blanks") << "# ra   dec  mag\n  97.5  -0.5   3.25\n";
        QTest::newRow("sexagesimal") << "RAJ2000\tDEJ2000\tV\n06 30 00.0\t-00:30:00\t3.25\n";
        QTest::newRow("with letters") << "ra,dec,mag\n6h30m00s,\u22120\u00B030'00\",3.25\n";
        QTest::newRow("capitals") << "RA,DEC,MAG\n97D30M,-0D30M,3.25\n";
        QTest::newRow("Fortran") << "ra dec mag\n0.975d+02 -5.0D-01 3.25d0\n";
        QTest::newRow("hours") << "ra_hours|dec|mag\n---|---|---\n6.5|-0.5|3.25\n";
        QTest::newRow("radians") << "ra_rad,dec_rad,mag\n1.7016960206944713,-0.008726646259971648,3.25\n";
        QTest::newRow("Tycho's bands") << "RAmdeg,DEmdeg,RA(ICRS),DE(ICRS),BTmag,VTmag\n97.5,-0.5,97,0,4.34,3.34\n";
        QTest::newRow("ECSV") << "# %ECSV 1.0\n# ---\n# datatype:\n# - {name: ra, unit: hourangle, datatype: float64}\n"
                                 "ra dec name mag\n6.5 -0.5 \"a b\" 3.25\n";
        QTest::newRow("ECSV in capitals and tabs")
            << "#\t%ECSV\t1.0\n#\t-\t{NAME:\tRA,\tUNIT:\tHOURANGLE}\nRA\tDEC\tMAG\n6.5\t-0.5\t3.25\n";
        QTest::newRow("VizieR in capitals") << "#COLUMN\tX\t[UCD=POS.EQ.RA]\n#COLUMN\tY\t[UCD=POS.EQ.DEC]\n"
                                               "X;Y;VMAG\nDEG;DEG;MAG\n97.5;-0.5;3.25\n";
        QTest::newRow("HYG") << "id,hip,proper,ra,dec,mag,absmag\n0,,Sol,0,0,-26.7,4.85\n1,1,,6.5,-0.5,3.25,1\n";
        QTest::newRow("VizieR's second table")
            << "#Table a\n#Column\tHR\t(I4)\nHR;Note\n;\n--;--\n1;x\n#Table "
               "b\n#Column\tX\t(F6.2)\tRA\t[ucd=pos.eq.ra]\n"
               "#Column\tY\t(F6.2)\tDec\t[ucd=pos.eq.dec]\nX;Y;Vmag\ndeg;deg;mag\n--;--;--\n97.5;-0.5;3.25\n";
    }
    void tablesReadAsPeopleSaveThem() {
        QFETCH(QString, text);
        const Scratch scratch;
        const CatalogPtr catalog = readCatalog({.path = scratch.write("table", text.toStdString())});
        QCOMPARE(catalog->stars().size(), 1U);
        CHECK_NEAR(arcsecBetween(catalog->stars()[0].position, direction({97.5, -0.5})), 0, 1e-6);
        CHECK_NEAR(catalog->stars()[0].mag, 3.25, 1e-6);
    }

    void badTablesNameTheColumnOrTheLine() {
        const Scratch scratch;
        for (const auto& [text, part] : std::vector<std::pair<std::string, std::string>>{
                 {"id,x,mag\n1,2,3\n", "t:1: the headings id, x, mag are not understood: none of them gives ra, dec"},
                 {"RAh,RAm,RAs,Dec,mag\n1,2,3,4,5\n", "t:1: 'RAh' and 'RAm' seem to be parts of one angle"},
                 {"ra,dec,mag,pm_l,pm_b\n1,2,3,4,5\n", "t:1: the heading 'pm_l' is not understood"},
                 {"ra,dec,M_G\n100,2,3\n", "none of them gives mag;"},
                 {"Alpha,dec,mag\n6.5,2,3\n", "the column 'Alpha' states no unit"},
                 {"ra,dec,mag\n6.5d+00,2,3\n", "the column 'ra' states no unit"},
                 {"l_rad,b,mag\n1e308,2,3\n", "t:2: 'inf' is not a number, or is out of range"},
                 {"ra,dec,mag\n100,2,3\n100,5,2,3\n", "t:3: this row has 4 cells"},
                 {"ra,dec,mag\n100,2,3\n100,5", "t:3: the file ends in the middle"},
                 {"ra,dec,mag\n100,95,3\n", "t:2: '95' is not a number, or is out of range"},
                 {"ra,dec,mag\n", "none of its 0 rows"},
                 {"ra,dec,pmra,mag\ndeg,deg,s/yr,mag\n1,2,3,4\n", "'pmra' has the unknown unit 's/yr'"},
                 {"#Table a\n#Column\tHR\t(I4)\nHR\tName\tVmag\n \t \tmag\n--\t--\t--\n1\tx\t3\n#Table "
                  "b\n#Column\tNote\n"
                  "Ref\tNote\n \t \n--\t--\n1\ty\n",
                  "t:3: the headings HR, Name, Vmag are not understood: none of them gives ra, dec"},
                 {"Dear reader\n", "t: the file holds no table"}})
            CHECK_CONTAINS(refusalOf([&] { readCatalog({.path = scratch.write("t", text)}); }), part);
    }

    void theUserCanNameColumnsAndUnits() {
        const Scratch scratch;
        const CatalogPtr catalog = readCatalog({.path = scratch.write("t", "u,w,Rmag,mag\n6.5,2,3,4\n"),
                                                .raUnit = RaUnit::Hours,
                                                .raColumn = "U",
                                                .decColumn = "w",
                                                .magColumn = "Rmag"});
        CHECK_NEAR(arcsecBetween(catalog->stars()[0].position, direction({97.5, 2})), 0, 1e-6);
        QCOMPARE(catalog->stars()[0].mag, 3.0F);
        CHECK_CONTAINS(refusalOf([&] { readCatalog({scratch.write("t", "ra_deg,dec,mag\n6,2,3\n"), RaUnit::Hours}); }),
                       "'ra_deg' states another unit");
    }

    void skippedRowsAreCountedWithTheirReasons() {
        const Scratch scratch;
        std::string warnings;
        const JobContext job({}, {.warning = [&](const Message& message) { warnings += message.english(); }});
        const CatalogPtr catalog = readCatalog(
            {.path = scratch.write(
                 "t", "ra,dec,mag,pmra,pmdec\n50,1,2,9,9\n,,3\nNaN,1,3\n50,1,99.99\n5O,1,2\n0,0,-26.7\n#DIV/0!,1,2\n")},
            job);
        QCOMPARE(catalog->summary().skipped, (std::array<std::int64_t, 4>{2, 1, 2, 1}));
        CHECK_CONTAINS(warnings, "t:6: '5O' is not a number");
        CHECK_CONTAINS(warnings, "states no epoch");
        CHECK_NEAR(arcsecBetween(catalog->stars()[0].at(2100), direction({50, 1})), 0.9 * std::sqrt(2), 1e-4);
    }

    void aLargeFileIsReadInBlocksWithoutLosingRows() {
        const Scratch scratch;
        std::string text = "id,ra,dec,mag,note\r\n";
        for (int i = 1; i <= 3000; ++i) text += std::to_string(i) + ",30,4,5," + std::string(1000, 'x') + "\r\n";
        const CatalogPtr catalog = readCatalog({.path = scratch.write("t", text)});
        std::int64_t sum = 0;
        for (const Star& star : catalog->stars()) sum += star.label;
        QCOMPARE(sum, 3000 * 3001 / 2);
        CHECK_CONTAINS(refusalOf([&] { readCatalog({.path = scratch.write("t", text + "1,30")}); }), "t:3002:");
    }

    void largeVoTablesAreReadInPieces() {
        const auto table = [](const std::string& fields, const std::string& data) {
            return "<TABLE>" + fields + "<DATA>" + data + "</DATA></TABLE>";
        };
        const std::string before = "<VOTABLE><!-- <TABLEDATA> --><RESOURCE>" +
                                   table("<FIELD name='x'/>", "<TABLEDATA><TR><TD>1</TD></TR></TABLEDATA>");
        std::string fields;
        for (const std::string name : {"ra", "dec", "mag"})
            fields += "<FIELD name='" + name + "' datatype='unsignedByte'/>";
        fields += "<FIELD name='note' datatype='char' arraysize='999'/>";
        std::string cells = "<TABLEDATA>";
        std::string stream = "<BINARY><STREAM encoding='base64'>";
        for (int i = 0; i < 2500; ++i) {
            cells += "<TR><TD>30</TD><TD>4</TD><TD>5</TD><TD>" + std::string(999, 'x') + "</TD></TR>\n";
            stream += "HgQF" + std::string(1332, 'A'); // The bytes 30, 4 and 5, and zeros.
        }
        const Scratch scratch;
        const auto read = [&](const std::string& data) {
            return readCatalog({.path = scratch.write("t", before + table(fields, data) + "</RESOURCE></VOTABLE>")});
        };
        for (const CatalogPtr& catalog : {read(cells + "</TABLEDATA>"), read(stream + "</STREAM></BINARY>")}) {
            QCOMPARE(catalog->stars().size(), 2500U);
            for (const Star& star : catalog->stars())
                QVERIFY(star.mag == 5 && arcsecBetween(star.position, direction({30, 4})) < 1e-6);
            QCOMPARE(catalog->identifier(*catalog->find("row 2500")), "row 2500");
        }
        CHECK_CONTAINS(refusalOf([&] { read(cells + "<TR><TD></TR></TABLEDATA>"); }), "t:2501: the XML is damaged");
    }

    void bombsAndFalseClaimsAreRefusedInLittleMemory() {
        std::string entities = "<!DOCTYPE a [<!ENTITY e0 'ha'>";
        for (int i = 1; i < 40; ++i)
            entities += "<!ENTITY e" + std::to_string(i) + " '&e" + std::to_string(i - 1) + ";&e" +
                        std::to_string(i - 1) + ";'>";
        entities += "]>";
        std::string wide = "ra,dec,mag";
        for (int i = 0; i < 100'000; ++i) wide += ",x";
        std::string boastful = seed("stars_votable/binary.vot");
        const std::string table = seed("stars_binary/table.fits");
        const Scratch scratch;
        for (const auto& [bytes, complaint] : std::vector<std::pair<std::string, std::string>>{
                 {entities + "<VOTABLE>&e39;</VOTABLE>", "defines entities"},
                 {boastful.replace(boastful.find('*'), 1, "2000000000x2000000000"), "middle of a row"},
                 {wide, "over 2000 columns"},
                 {withCard(table, "NAXIS2", "2000000000"), "cut short"},
                 {withCard(table, "PCOUNT", "-5760"), "cut short"},
                 {withCard(table, "TSCAL3", "T", "ZTABLE"), "funpack"},
                 {seed("stars_binary/bright_stars.bin").replace(8, 4, "\1\1\1\x80"), "cut short"}}) {
            const auto path = scratch.write("t", bytes);
            CHECK_CONTAINS(refusalUnderCap([&] { readCatalog({.path = path}); }, 64), complaint);
        }
        const auto path = scratch.write("t", entities + seed("stars_attitudes/xml.aem"));
        CHECK_CONTAINS(refusalUnderCap([&] { readEphemeris(path); }, 64), "defines entities");
    }

    void deepXmlAndManyTablesAreRead() {
        std::string opening;
        std::string closing;
        for (int i = 0; i < 50'000; ++i) {
            opening += i < 2000 ? "<a><TABLE><DATA><TABLEDATA></TABLEDATA></DATA></TABLE>" : "<a>";
            closing += "</a>";
        }
        const std::string table = seed("stars_votable/cells.vot");
        const std::string text = opening + table.substr(table.find("<VOTABLE>")) + closing;
        QCOMPARE(readCatalog({.path = Scratch().write("t", text)})->stars().size(), 2U);
    }

    void timesAreReadInAnyCaseOrRefused() {
        const Scratch scratch;
        const auto durationS = [&](const std::string& heading, const std::string& first, const std::string& last) {
            return readEphemeris(
                       scratch.write("a", heading + ",qx,qy,qz,qw\n" + first + ",0,0,0,1\n" + last + ",0,0,0,1"))
                .durationS();
        };
        QCOMPARE(durationS("time", "2026-001t00:00:00z", "1 jan 2026 00:01:00 utc"), 60);
        QCOMPARE(durationS("Time (µs)", "0", "2e6"), 2);
        CHECK_CONTAINS(refusalOf([&] { durationS("time", "2026-02-01T00:00:00", "2026-02-30T00:00:00"); }),
                       "a:3: the time");
        CHECK_CONTAINS(refusalOf([&] { durationS("mjd", "1e308", "1e308"); }), "a:2: the time");
    }

    void randomFramesReadBackUnlessTheDiskIsFull() {
        Image<std::uint16_t> image(61, 47);
        for (int i = 0; std::uint16_t& level : image)
            level = static_cast<std::uint16_t>(65536 * uniforms(5, Draw::Benchmark, 0, i++)[0]);
        const Scratch scratch;
        for (const auto write : {writePng<std::uint16_t>, writeTiff<std::uint16_t>}) {
            const auto save = [&](const std::filesystem::path& path) { write(path, image); };
            save(scratch / "звёзды 1");
            QVERIFY(readPhotograph(scratch / "звёзды 1") == Image<float>(image));
            QCOMPARE(faultsOnFullDisk("frame", save), "");
        }
    }

    void theIndexFindsEveryStarInAConeAndFewOthers() {
        const CatalogPtr catalog = builtInCatalog();
        std::vector<SkyPosition> axes{{0, 90}, {120, -90}, {359.9, 0}, {0.1, 60}, {200, 83}};
        for (int i = 0; i < 10; ++i) {
            const auto draws = uniforms(3, Draw::Benchmark, 0, i);
            axes.push_back({360 * draws[0], 180 * draws[1] - 90});
        }
        for (const SkyPosition& axis : axes) {
            for (const double radiusDeg : {6.0, 100.0}) {
                const auto isInside = [&, centre = direction(axis), least = std::cos(radiusDeg * radPerDeg)](
                                          const Star& star) { return dot(unit(star.at(2500)), centre) > least; };
                std::int64_t found = 0;
                std::int64_t offered = 0;
                for (const auto& [first, end] : catalog->near(direction(axis), radiusDeg * radPerDeg, 2500)) {
                    found += std::ranges::count_if(catalog->stars().subspan(first, end - first), isInside);
                    offered += end - first;
                }
                QCOMPARE(found, std::ranges::count_if(catalog->stars(), isInside));
                QCOMPARE_LT(offered, 8 * found); // By then Barnard's star widens each cone by 1.4 degrees.
            }
        }
    }
};

SKYBEAM_TEST_MAIN(CatalogTest)
#include "catalog_test.moc"
