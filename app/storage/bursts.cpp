#include "storage/bursts.h"

#include "storage/columns.h"

namespace rightwell {

void addBurst(Database& database, const BurstResult& burst) {
    database.connection().run(
        "INSERT OR IGNORE INTO bursts (at, region, taps, hertz, to_the_right) VALUES (?, ?, ?, ?, "
        "?)",
        {toVariant(burst.at), toVariant(burst.region), burst.taps, burst.hertz, burst.toTheRight});
}

std::vector<BurstResult> storedBursts(const Database& database) {
    std::vector<BurstResult> bursts;
    database.connection().forEachRow(
        "SELECT at, region, taps, hertz, to_the_right FROM bursts ORDER BY at", {},
        [&bursts](const QSqlQuery& row) {
            bursts.push_back({row.value(0).toLongLong(), row.value(1).toString().toStdString(),
                              row.value(2).toInt(), row.value(3).toInt(), row.value(4).toBool()});
        });
    return bursts;
}

} // namespace rightwell
