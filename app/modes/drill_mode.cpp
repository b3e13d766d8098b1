#include "modes/drill_mode.h"

#include <QRandomGenerator>

namespace rightwell {

DrillMode::DrillMode(const PlayContext& context, Replay start, std::vector<Well> stacks)
    : m_context(context), m_start(std::move(start)), m_stacks(std::move(stacks)), m_aids(context) {}

std::optional<Attempt> DrillMode::nextAttempt() {
    m_result.reset();
    Attempt attempt{m_start};
    if (!m_stacks.empty())
        StartingPosition::setBoard(attempt.start.setup,
                                   m_stacks[m_context.random.bounded(int(m_stacks.size()))]);
    return attempt;
}

void DrillMode::attemptBegan(const LiveGame& game) {
    m_aids.begin(game.setup());
    m_aids.compareWithOwnGames(game.setup());
}

void DrillMode::attemptEnded(const LiveGame& game) {
    m_result = resultOf(game, m_context);
}

void DrillMode::show(PlayDisplay& display, const LiveGame* game) {
    if (game)
        m_aids.show(display, *game);
}

std::optional<Result> DrillMode::resultOf(const LiveGame& game, const PlayContext& context) {
    if (!game.over())
        return std::nullopt;
    return Result{Verdict::of(game, context.history.logbook(), context.calendar.now(),
                              context.calendar.launchedAt),
                  tr("Retry"), /*offersReview=*/true};
}

} // namespace rightwell
