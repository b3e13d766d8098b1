#include "coaching/grading.h"

#include "background/background.h"
#include "files/game_files.h"
#include "files/recorded_games.h"
#include "platform/process.h"
#include "player/skill.h"
#include "replay/playthrough.h"
#include "setup/game_options.h"

#include <QCoreApplication>
#include <QFile>

namespace rightwell {

const coach::Weights& coachWeights() {
    static const std::unique_ptr<coach::Weights> weights = [] {
#ifdef Q_OS_WIN
        QFile file(QCoreApplication::applicationDirPath() + "/coach.weights");
#else
        QFile file(":/coach.weights");
#endif
        const uchar* mapped = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
        const std::string_view bytes(reinterpret_cast<const char*>(mapped),
                                     mapped ? file.size() : 0);
        auto read = coach::Weights::from(bytes);
        releaseMapped(bytes);
        if (!read)
            qFatal("coach.weights is missing, or does not fit the network");
        return read;
    }();
    return *weights;
}

std::vector<const LoggedGame*> gamesToGrade(const Logbook& logbook) {
    // Only so many get their first grades, so that a large import is done within minutes.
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

coach::Hands handsFor(const Setup& setup, coach::Hands own) {
    return coach::withSkill(coach::handsIn(setup, own), setup.get(keys::startLevel),
                            coachWeights());
}

namespace {

coach::Debrief debriefOf(const GradedGame& game, const GameRecord& record) {
    // The coach knows nothing of crashes, and would blame the stack.
    if (record.file.format == GameFile::Format::Replay &&
        Playthrough(replayFrom(record.file.bytes)).game().crashed())
        return {};
    const bool wasLeftToDie = record.entry.cutShort() && coach::endsInTrouble(game.grades);
    // A spot in another game is left whenever the player has seen enough.
    const bool isTakeover = record.entry.drill->isTakeover();
    coach::Debrief debrief =
        coach::debriefOf(game.grades, wasLeftToDie ? Outcome::Abandoned : record.entry.outcome,
                         record.figures.survived.value_or(false) || isTakeover);
    if (debrief.cause != Cause::None && !isTakeover)
        debrief.nearMiss = coach::NearMiss::of(game.grades, record.figures.score, game.hands.goal);
    return debrief;
}

GradeSummary summaryOf(const GradedGame& game, const std::vector<coach::Turn>& turns) {
    return {.graded = true,
            .accuracyBefore = coach::accuracyOf(game.grades, false),
            .accuracyAfter = coach::accuracyOf(game.grades, true),
            .reaction = coach::reactionShownBy(turns),
            .misses = coach::missCountsOf(game.grades),
            .cause = game.debrief.cause,
            .habit = game.debrief.habit,
            .hertzLeft = coach::tapRateOf(turns, {Button::Left}),
            .hertzRight = coach::tapRateOf(turns, {Button::Right}),
            .hertzBefore19 = coach::handsShownAt(turns, coach::Speed::Before19),
            .hertzFrom19 = coach::handsShownAt(turns, coach::Speed::From19)};
}

GradedGame gradeTurns(const GameRecord& record, std::vector<coach::Turn> turns, coach::Hands hands,
                      const Playback* rival, const std::function<bool()>& stop, Cores cores) {
    const int level = record.figures.startLevel;
    if (record.file.format == GameFile::Format::Replay)
        hands = coach::handsIn(replayFrom(record.file.bytes).setup, hands);
    // Placements that were hinted say nothing of the player.
    const bool isHinted = record.entry.drill->assisted && record.entry.source == Source::Played;
    if (!hands.skill && !isHinted)
        hands.skill = coach::skillShownBy(turns, hands, level, coachWeights());
    GradedGame game{coach::withSkill(hands, level, coachWeights()),
                    std::vector<coach::Grade>(turns.size()),
                    {}};
    if (rival && game.hands.skill)
        setRival(turns, *rival, *game.hands.skill);

    std::atomic<bool> stopped = false;
    std::atomic<std::size_t> begun = 0;
    const auto work = [&] {
        coach::Advisor advisor(coachWeights(), game.hands);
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
    game.debrief = debriefOf(game, record);
    game.summary = summaryOf(game, turns);
    return game;
}

} // namespace

void setRival(std::vector<coach::Turn>& turns, const Playback& rival, const coach::Skill& skill) {
    for (coach::Turn& turn : turns) {
        const int frame = std::min(turn.frame, rival.lastFrame());
        const View view = rival.at(frame).view;
        turn.situation.rival = coach::Target::ofRival(view.score - turn.situation.score,
                                                      {view.level, view.lines}, !view.over, skill);
    }
}

GradedGame graded(const GameRecord& record, coach::Hands own, const std::function<bool()>& stop,
                  Cores cores) {
    if (record.entry.source == Source::Played)
        return gradeTurns(record, turnsOf(record.file), own, nullptr, stop, cores);
    GradingTerms terms{std::nullopt, own.reaction};
    if (record.entry.mine && own.skill)
        terms.usual = own.skill->usual;
    terms.goal = record.entry.mine ? own.goal : nes::maxout;
    return gradedFor(record, terms, stop, cores);
}

GradedGame gradedFor(const GameRecord& record, const GradingTerms& terms,
                     const std::function<bool()>& stop, Cores cores) {
    std::vector<coach::Turn> turns = turnsOf(record.file);
    coach::Hands hands{terms.hertz ? *terms.hertz : coach::handsShownBy(turns).hertz,
                       terms.reaction, coach::Hands::usualMissRate};
    hands.goal = terms.goal;
    if (terms.usual)
        hands.skill =
            coachWeights().ladder.skillFor(*terms.usual, hands, record.figures.startLevel);
    return gradeTurns(record, std::move(turns), hands, terms.rival.get(), stop, cores);
}

} // namespace rightwell
