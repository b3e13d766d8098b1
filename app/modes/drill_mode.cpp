#include "modes/drill_mode.h"

#include "drills/starting_position.h"
#include "drills/takeover.h"
#include "drills/transition.h"
#include "modes/drill_material.h"
#include "modes/tap_course_report.h"
#include "playback/playback.h"
#include "settings/player_hands.h"
#include "text/words.h"

#include <QRandomGenerator>

#include <numeric>

namespace rightwell {
namespace {

constexpr int piecesBeforeSpot = 3;
constexpr int piecesPastSpot = 15;

int piecesDealtIn(const LiveGame& game) {
    const PieceCounts dealt = game.game().view().dealt;
    return std::reduce(dealt.begin(), dealt.end());
}

} // namespace

DrillMode::DrillMode(const PlayContext& context, Replay start, std::vector<Well> ownStacks,
                     int attemptsInASet)
    : m_context(context), m_start(std::move(start)), m_ownStacks(std::move(ownStacks)),
      m_attemptsInASet(attemptsInASet), m_aids(context) {}

std::optional<Attempt> DrillMode::nextAttempt() {
    m_result.reset();
    ++m_attempts;
    if (m_spot && m_spot->isLeft)
        m_spot.reset();
    if (m_spot) {
        m_spot->isPassed = false;
        return Attempt{m_spot->start};
    }
    if (std::exchange(m_showsSummary, false))
        m_set.reset();
    if (m_set && m_set->isFull()) {
        m_showsSummary = true;
        m_result = summaryOfSet();
        return std::nullopt;
    }
    const Setup& setup = m_start.setup;
    if (!m_set && m_attemptsInASet > 0 && setup.has(keys::transition) && !setup.has(keys::takeover))
        m_set = std::make_shared<AttemptSet>(
            m_attemptsInASet, m_context.history.logbook().attemptsAt(drillKey(setup)));
    Attempt attempt{m_start};
    if (const auto stack = stackFor(setup, m_ownStacks, m_context.random.generate()))
        StartingPosition::setBoard(attempt.start.setup, *stack);
    return attempt;
}

void DrillMode::attemptBegan(const LiveGame& game) {
    m_aids.begin(game.setup());
    m_aids.compareWithOwnGames(game.setup());
    if (m_ownStacks.empty() && DrillMaterial::isNeededFor(game.setup()))
        m_aids.addToCaption(tr("on a made-up stack"));
    if (m_spot)
        m_aids.addToCaption(tr("that spot again"));
    else if (m_set)
        m_aids.addToCaption(tr("attempt %1 of %2").arg(m_set->played() + 1).arg(m_set->size()));
}

Result::Choice DrillMode::backToDrill() {
    return {tr("Back to the drill"), [this] {
                if (m_spot)
                    m_spot->isLeft = true;
            }};
}

void DrillMode::attemptEnded(const LiveGame& game) {
    if (m_spot && m_spot->isPassed)
        return; // it has its result already
    const Figures figures = game.playthrough().figures();
    std::optional<int> numberInSet;
    if (m_set && !m_spot)
        numberInSet = m_set->add(figures.survived.value_or(false), figures.score);
    m_result.reset();
    if (game.over()) {
        m_result = Result{verdictOf(game), tr("Retry"), /*offersReview=*/true};
        m_result->succeeded = figures.survived.value_or(false);
        m_result->verdict.lines += m_aids.paceLines(game);
        TapCourseReport::addTo(m_result->verdict, game);
        if (numberInSet && m_set->isFull())
            m_result->again = tr("See the set");
        else if (numberInSet)
            m_result->again = tr("Next attempt");
    }
    if (isCoachable(game.setup()) && (m_result || numberInSet))
        askForDebrief(game, numberInSet);
    if (m_result && m_spot)
        m_result->choices << backToDrill();
}

void DrillMode::askForDebrief(const LiveGame& game, std::optional<int> numberInSet) {
    if (m_result) {
        m_result->debrief = DebriefCard{tr("The coach is looking…")};
        // Its place is kept, so that no button moves under the player's hand.
        if (!m_spot)
            m_result->choices << Result::Choice{tr("Play that spot"), {}};
    }
    const Replay replay = game.replay(Outcome::Abandoned);
    const auto show = [this, replay, numberInSet, set = m_set, attempt = m_attempts,
                       startedAt = game.startedAt()](const GradedGame& graded) {
        const Cause cause = graded.debrief.cause;
        if (numberInSet)
            set->setCause(*numberInSet, cause);
        if (m_showsSummary) {
            m_result = summaryOfSet();
        } else if (attempt == m_attempts && m_result) {
            m_result->debrief = DebriefCard::of(
                graded, replay, countThisSession(m_context.history.logbook(), cause, startedAt));
            if (const DrillType* drill = aimOf(m_start.setup);
                cause == Cause::None && !m_result->succeeded && drill && drill->challenge &&
                drill->challenge->whyItRanOut)
                m_result->debrief->title = Words::of(drill->challenge->whyItRanOut);
            if (m_spot)
                m_result->debrief->howOften.clear();
            else
                offerSpot(replay, graded.debrief);
        } else {
            return;
        }
        resultChanged();
    };
    whenFinished(m_context.debriefer.grade(
                     replay, playerHands(m_context.settings, m_context.history.logbook())),
                 &m_receiver, show, logFailure);
}

void DrillMode::offerSpot(const Replay& replay, const coach::Debrief& debrief) {
    if (!debrief.spot)
        return;
    m_result->choices.first().choose = [this, replay, piece = debrief.spot->piece] {
        m_spot = Spot{playbackOf(replay)->takeover(piece - piecesBeforeSpot, true),
                      piece + 1 + piecesPastSpot};
    };
}

Mode::Request DrillMode::afterFrame(Buttons /*held*/, const LiveGame* game) {
    if (!m_spot || !game || m_result || piecesDealtIn(*game) <= m_spot->lastPiece)
        return {};
    m_spot->isPassed = true;
    const coach::Stack stack = coach::Stack::of(game->game().well());
    Verdict verdict;
    verdict.title = tr("Got through");
    verdict.praise = tr("You are %n piece(s) past that spot.", nullptr, piecesPastSpot);
    verdict.lines = {{tr("Stack height"), Words::number(game->game().well().height())},
                     {tr("Covered cells"), Words::number(coach::holesIn(stack))}};
    m_result = Result{verdict, tr("That spot again"), /*offersReview=*/true};
    m_result->choices << backToDrill();
    return {};
}

void DrillMode::show(PlayDisplay& display, const LiveGame* game) {
    if (game)
        m_aids.show(display, *game);
}

Verdict DrillMode::verdictOf(const LiveGame& game) const {
    return Verdict::of(game, m_context.history.logbook(), m_context.calendar.now(),
                       m_context.calendar.launchedAt);
}

} // namespace rightwell
