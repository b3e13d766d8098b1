#include "coaching/grading.h"

#include "background/background.h"
#include "files/game_files.h"
#include "files/recorded_games.h"

#include <QFile>

namespace rightwell {

const coach::Network& coachNetwork() {
    static const std::unique_ptr<coach::Network> network = [] {
        QFile file(":/coach.weights");
        auto read = coach::Network::from(
            file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
        if (!read)
            qFatal("resources/coach.weights does not fit the network");
        return read;
    }();
    return *network;
}

std::vector<const LoggedGame*> gamesToGrade(const Logbook& logbook) {
    // Only so many get their first grades, since each takes about a second.
    constexpr int latest = 500;
    std::vector<const LoggedGame*> wanted;
    int seen = 0;
    for (auto game = logbook.games().rbegin(); game != logbook.games().rend() && seen < latest;
         ++game) {
        if (!game->mine || !game->hasReplay() || !traitsOf(game->drill->rules).hasCoach ||
            !game->isGame())
            continue;
        seen += int(!game->idle);
        if (!game->graded || game->byOlderCoach)
            wanted.push_back(&*game);
    }
    return wanted;
}

std::vector<coach::Turn> turnsOf(const GameFile& file) {
    requireReplay(file);
    return file.format == GameFile::Format::Ngf ? coach::turnsOf(recordingIn(file))
                                                : coach::turnsOf(replayFrom(file.bytes));
}

namespace {

coach::Debrief debriefOf(const std::vector<coach::Grade>& grades, const GameRecord& record) {
    const bool leftInTrouble = record.entry.cutShort() && record.figures.inTrouble;
    // A spot in another game is left whenever the player has seen enough.
    return coach::debriefOf(grades, leftInTrouble ? Outcome::Abandoned : record.entry.outcome,
                            record.figures.survived.value_or(false) ||
                                record.entry.drill->isTakeover());
}

coach::Hands usualHandsOf(const std::vector<coach::Turn>& turns, std::optional<int> hertz,
                          int reaction) {
    return {hertz ? *hertz : coach::handsShownBy(turns).hertz, reaction,
            coach::Hands::usualMissRate};
}

GradedGame gradeTurns(const GameRecord& record, const std::vector<coach::Turn>& turns,
                      coach::Hands hands, const std::function<bool()>& stop, Cores cores) {
    GradedGame game{hands, std::vector<coach::Grade>(turns.size()), {}};
    if (record.file.format == GameFile::Format::Replay)
        game.hands = coach::handsIn(replayFrom(record.file.bytes).setup, game.hands);
    std::atomic<bool> stopped = false;
    std::atomic<std::size_t> begun = 0;
    const auto work = [&] {
        coach::Advisor advisor(coachNetwork(), game.hands);
        for (std::size_t i = begun++; i < turns.size() && !stopped; i = begun++) {
            if (stop && stop())
                stopped = true;
            else
                game.grades[i] = coach::gradeOf(turns[i], advisor);
        }
    };
    if (cores == Cores::All)
        runOnIdleCores(work);
    else
        work();
    if (stopped)
        return {};
    game.summary = {true, coach::accuracyOf(game.grades, false),
                    coach::accuracyOf(game.grades, true), coach::reactionShownBy(turns)};
    game.summary.misses = coach::missCountsOf(game.grades);
    game.debrief = debriefOf(game.grades, record);
    game.summary.cause = game.debrief.cause;
    return game;
}

} // namespace

GradedGame graded(const GameRecord& record, coach::Hands own, const std::function<bool()>& stop,
                  Cores cores) {
    const std::vector<coach::Turn> turns = turnsOf(record.file);
    const bool wasPlayedHere = record.entry.source == Source::Played;
    return gradeTurns(record, turns,
                      wasPlayedHere ? own : usualHandsOf(turns, std::nullopt, own.reaction), stop,
                      cores);
}

GradedGame gradedFor(const GameRecord& record, std::optional<int> hertz, int reaction) {
    const std::vector<coach::Turn> turns = turnsOf(record.file);
    return gradeTurns(record, turns, usualHandsOf(turns, hertz, reaction), {}, Cores::All);
}

} // namespace rightwell
