#include "support/filled_history.h"

#include "drills/transition.h"
#include "games/identity.h"
#include "nes/levels.h"
#include "nes/scoring.h"
#include "setup/game_options.h"
#include "statistics/tally.h"
#include "storage/columns.h"
#include "storage/database.h"
#include "support/conformance_cases.h"

#include <random>

namespace rightwell::testing {
namespace {

constexpr std::int64_t oneMinute = 60'000;
constexpr std::int64_t oneHour = 60 * oneMinute;

/// Makes games up from their clears, so that their figures agree with each other.
class ImaginaryPlayer {
public:
    explicit ImaginaryPlayer(std::string stack) : m_stack(std::move(stack)) {}

    /// Not <random>'s distributions: they differ from one library to the next.
    double between(double low, double high) { return low + (high - low) * m_random() / 0x1p32; }
    bool chance(double share) { return between(0, 1) < share; }

    /// `experience` runs from 0 to 1 over the whole history.
    void beginSession(double experience) {
        m_form = std::clamp(std::pow(experience, 0.7) + between(-0.1, 0.1), 0.0, 1.1);
        m_rolls = experience > 0.6 && chance(experience - 0.3);
    }

    GameRecord play(const Setup& setup) {
        GameRecord record;
        Entry& entry = record.entry;
        entry.drill = Drill::of(setup);
        entry.tags = m_rolls ? "rolling" : "DAS";
        if (chance(0.01))
            entry.note = chance(0.5) ? "Long drought with the well open" : "Misdrop on the left";

        nes::Progress progress{setup.get(keys::startLevel)};
        const int transition = *progress.nextLevelUp();
        progress.lines = setup.has(keys::transition) ? transition - 10 : 0;
        std::int64_t score = setup.get(keys::transition) * 100'000;
        Tally tally({progress.level, progress.lines, score});
        const int leavesAt = chance(0.1) ? progress.lines + int(between(2, 50)) : 9999;
        double seconds = between(8, 20);
        for (int clears = 0; progress.lines < leavesAt; ++clears) {
            const int frames = nes::framesPerRow(nes::Region::Ntsc, progress.level);
            if (clears > 2 && chance(riskAt(frames)))
                break;
            const int rows = chance((0.14 + 0.22 * m_form) * (frames < 3 ? 0.75 : 1)) ? 4
                             : chance(0.58)                                           ? 1
                             : chance(0.75)                                           ? 2
                                                                                      : 3;
            progress.addLines(rows);
            score += clearPoints(rows, progress.level);
            tally.clear(rows, progress.level, score);
            seconds += rows * (0.7 + 0.55 * frames);
        }
        entry.outcome = progress.lines >= leavesAt ? Outcome::Abandoned : Outcome::ToppedOut;

        Figures& figures = record.figures = tally.figures();
        figures.duration = std::int64_t(seconds * 1000);
        if (setup.has(keys::transition))
            figures.survived = progress.lines >= transition + 20;
        else if (progress.lines >= transition - 10)
            figures.stackBeforeTransition = m_stack;
        addPiecesAndHands(figures);
        return record;
    }

private:
    double riskAt(int frames) const {
        if (frames == 1)
            return m_rolls ? 0.15 : 0.6;
        return (frames == 2 ? 0.11 : 0.025) * std::pow(0.16, m_form);
    }

    void addPiecesAndHands(Figures& figures) {
        figures.pieces = (figures.lines - figures.startLines) * 5 / 2 + int(between(15, 35));
        for (int piece = 0; piece < figures.pieces; ++piece)
            ++figures.piecesOfKind[m_random() % pieceKinds];
        figures.evenness = evennessOf(figures.piecesOfKind);
        figures.droughts = int(figures.pieces * between(0.01, 0.03));
        figures.maxDrought = int(figures.droughts > 0 ? between(13, 38) : between(6, 13));
        figures.lastDrought = int(between(1, figures.maxDrought));
        figures.readySpawns = int(figures.pieces * (0.2 * m_form + between(0.15, 0.3)));
        figures.readiness = double(figures.readySpawns) / figures.pieces;

        const double charged = m_rolls ? between(0, 0.05) : 0.35 * m_form + between(0.3, 0.45);
        const int great = int(figures.pieces * charged);
        const int ok = m_rolls ? 0 : (figures.pieces - great) / 2;
        const int bad = figures.pieces - great - ok;
        figures.dasGreat = great;
        figures.dasOk = ok;
        figures.dasBad = bad;
        figures.dasLosses = bad;
        figures.dasAverage = (15.8 * great + 12.0 * ok + 4.0 * bad) / figures.pieces;
        figures.tapHertz = (m_rolls ? 6 + 14 * m_form : 6 + 3 * m_form) + between(-1, 1);
    }

    std::mt19937 m_random{1989};
    std::string m_stack;
    double m_form = 0;
    bool m_rolls = false;
};

/// `Database::add` commits and prepares anew for every game, which is too slow for so many.
class BulkWriter {
public:
    BulkWriter(const Connection& connection, std::int64_t lender)
        : m_connection(connection),
          m_file(connection.scalar("SELECT file_id FROM games WHERE id = ?", {toVariant(lender)})) {
    }

    void add(const GameRecord& record) {
        QStringList names{"figures_version", "file_id", "file_part"};
        QVariantList values{figuresVersion, m_file, 0};
        const auto take = [&](const char* name, const auto& value) {
            if (!m_insert)
                names << name;
            values << toVariant(value);
        };
        forEachDrillColumn(*record.entry.drill, take);
        forEachEntryField(record.entry, take);
        forEachFigure(record.figures, take);
        take("clears", record.figures.clears);
        take("stack_before_transition", record.figures.stackBeforeTransition);
        if (!m_insert) {
            m_insert = m_connection.run("INSERT INTO games (" + names.join(',') + ") VALUES (?" +
                                            QString(",?").repeated(values.size() - 1) + ')',
                                        values);
            return;
        }
        for (int i = 0; i < values.size(); ++i)
            m_insert->bindValue(i, values.at(i));
        if (!m_insert->exec())
            throw std::runtime_error("A made-up game could not be stored.");
    }

private:
    const Connection& m_connection;
    QVariant m_file;
    std::optional<QSqlQuery> m_insert;
};

Setup someSetup(ImaginaryPlayer& player, bool drills) {
    const double draw = player.between(0, 1);
    if (drills)
        return {{"start-level", "18"}, {"transition", draw < 0.85 ? "5" : "4"}};
    if (draw < 0.15)
        return {{"start-level", "18"}, {"pace-target", "1000000"}};
    return {{"start-level", draw < 0.88 ? "18" : draw < 0.97 ? "19" : "15"}};
}

} // namespace

void fillHistory(const QString& path, int games, std::int64_t until) {
    Database database(path);
    std::int64_t lender = 0;
    std::string stack;
    std::int64_t time = until;
    for (const char* name : {"nes/start-18-roll-maxout-past-29", "nes/start-18-das-transition"}) {
        if (games-- <= 0)
            return;
        time -= 15 * oneMinute;
        GameRecord real = recordOf(replayOfCase(name), time);
        real.entry.dateApproximate = false;
        lender = database.add(real).id;
        stack = real.figures.stackBeforeTransition;
    }

    ImaginaryPlayer player(stack);
    std::vector<int> sessions;
    for (int left = games; left > 0; left -= sessions.back())
        sessions.push_back(std::min(left, int(player.between(10, 31))));
    const std::int64_t count = std::ssize(sessions);
    const std::int64_t spacing = (count > 1000 ? 12 : 48) * oneHour;

    BulkWriter writer(database.connection(), lender);
    database.transaction([&] {
        for (std::int64_t session = 0; session < count; ++session) {
            player.beginSession(double(session) / double(count));
            time = until - (count - session) * spacing + std::int64_t(player.between(0, oneHour));
            const bool qualifier = session % 40 == 25;
            const QualifierTerms terms{time, 120, nes::maxout, true};
            if (qualifier)
                database.putQualifier(terms);
            const int drills = qualifier ? 0 : int(sessions[session] * player.between(0, 0.7));
            for (int game = 0; game < sessions[session]; ++game) {
                const bool onTheClock = qualifier && time < terms.startedAt + 120 * oneMinute;
                GameRecord record = player.play(
                    onTheClock ? Setup{{"start-level", "18"}, {"qualifier-minutes", "120"}}
                               : someSetup(player, game < drills));
                if (onTheClock)
                    record.entry.qualifier = terms.startedAt;
                if (game == 0 && !qualifier)
                    record.entry.tags += ", warm-up";
                record.entry.fingerprint =
                    QByteArray::number(qlonglong{time}).rightJustified(64, '0').toStdString();
                record.entry.startedAt = time;
                record.entry.endedAt = time + record.figures.duration;
                time = record.entry.endedAt + std::int64_t(player.between(3000, 40'000));
                writer.add(record);
            }
        }
    });
}

} // namespace rightwell::testing
