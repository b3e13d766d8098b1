#include "coach/grading_queue.h"

namespace rightwell {
namespace {

/// A history of years is not worth hours of a busy processor.
constexpr int latestGraded = 500;

} // namespace

GradingQueue::GradingQueue(Services& services) : m_services(services) {
    m_later.setSingleShot(true);
    m_later.setInterval(1000);
    connect(&m_later, &QTimer::timeout, this, &GradingQueue::gradeNext);
    connect(&services.history, &History::changed, &m_later, qOverload<>(&QTimer::start));
    connect(&services.controls, &Controls::takenByGame, this, [this] { m_stop = true; });
}

void GradingQueue::gradeNext() {
    if (m_busy)
        return;
    if (m_services.controls.inGame()) {
        m_later.start();
        return;
    }
    History& history = m_services.history;
    const auto& games = history.logbook().games();
    int seen = 0;
    for (auto game = games.rbegin(); game != games.rend() && seen < latestGraded; ++game) {
        if (!game->mine || game->game != "nes" || game->drill == "mistakes")
            continue;
        ++seen;
        if (game->graded || m_tried.contains(game->id))
            continue;
        m_tried.insert(game->id);
        history.ask(
            this, [id = game->id](const Database& database) { return database.record(id); },
            [this](const GameRecord& record) { grade(record); });
        m_later.start(); // in case no answer comes
        return;
    }
    if (std::exchange(m_hasNews, false))
        emit history.changed();
}

void GradingQueue::grade(const GameRecord& record) {
    if (std::exchange(m_busy, true)) {
        m_tried.remove(record.entry.id);
        return;
    }
    m_stop = m_services.controls.inGame();
    m_worker.post([this, record, hands = m_services.hands()] {
        GradedGame game;
        try {
            game = graded(record, hands, [this] { return m_stop.load(); });
        } catch (const BadInput&) {
            game.card.graded = true; // with no grades; opening it says what is wrong with it
        }
        QMetaObject::invokeMethod(this, [this, game, id = record.entry.id] {
            if (game.card.graded)
                m_services.history.grade(id, game);
            else
                m_tried.remove(id);
            m_hasNews = m_hasNews || !game.grades.empty();
            m_busy = false;
            gradeNext();
        });
    });
}

} // namespace rightwell
