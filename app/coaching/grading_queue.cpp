#include "coaching/grading_queue.h"
#include "coaching/grading.h"
#include "storage/old_figures.h"
#include "text/logging.h"

namespace rightwell {

GradingQueue::GradingQueue(History& history, std::function<coach::Hands()> hands)
    : m_history(history), m_hands(std::move(hands)) {
    m_later.setSingleShot(true);
    m_later.setInterval(1000);
    connect(&m_later, &QTimer::timeout, this, &GradingQueue::goOn);
    connect(&history, &History::trouble, &m_later, qOverload<>(&QTimer::start));
    connect(&history, &History::changed, this, [this] {
        m_figuresUpToDate = false; // a restore can bring old games
        m_done.clear();
        m_later.start();
    });
    m_later.start();
}

void GradingQueue::setPaused(bool paused) {
    m_paused = paused;
    if (paused)
        m_job.cancel();
    else
        m_later.start();
}

void GradingQueue::goOn() {
    if (isBusy() || m_paused || !m_history.loaded() || m_history.state() != HistoryState::Usable)
        return;
    if (!m_figuresUpToDate) {
        updateFigures();
    } else if (const LoggedGame* game = nextToGrade()) {
        const std::int64_t id = game->id;
        m_job.follow(
            m_history.query([id](const Database& database) { return database.record(id); }),
            [this, again = game->graded](const GameRecord& record) { grade(record, again); },
            [this, id](const QString&) {
                m_done.insert(id); // opening the game says what is wrong with it
                goOn();
            });
    } else if (std::exchange(m_hasNews, false)) {
        m_history.refresh();
    }
}

void GradingQueue::updateFigures() {
    const auto afterBatch = [this](bool more) {
        m_updatingFigures = false;
        m_figuresUpToDate = !more;
        m_hasNews = m_hasNews || more;
        goOn();
    };
    m_job.follow(
        m_history.query(hasOldFigures),
        [this, afterBatch](bool any) {
            m_updatingFigures = any;
            if (any)
                m_history.updateOldFigures(this, afterBatch);
            else
                afterBatch(false);
        },
        [afterBatch](const QString&) { afterBatch(false); });
}

const LoggedGame* GradingQueue::nextToGrade() const {
    const auto& games = m_history.logbook().games();
    for (const LoggedGame* game : gamesToGrade(m_history.logbook())) {
        if (!m_done.contains(game->id))
            return game;
    }
    const auto old = std::find_if(games.rbegin(), games.rend(), [this](const LoggedGame& game) {
        return game.byOlderCoach && !m_done.contains(game.id);
    });
    return old == games.rend() ? nullptr : &*old;
}

void GradingQueue::grade(const GameRecord& record, bool again) {
    const auto store = [this, again, entry = record.entry](const GradedGame& game) {
        m_history.saveGrades(entry, game);
        qCDebug(logCoach) << "game" << entry.id << "has" << game.grades.size() << "grades";
        m_done.insert(entry.id);
        m_hasNews = m_hasNews || again || !game.grades.empty();
        goOn();
    };
    m_job.start(
        [record, hands = m_hands()](const LatestJob::Cancelled& cancelled) {
            return graded(record, hands, cancelled);
        },
        store,
        [this, store, again, id = record.entry.id](const QString&) {
            if (again) { // the older coach's grades are better than none
                m_done.insert(id);
                goOn();
                return;
            }
            GradedGame none;
            none.summary.graded = true; // with no grades, so that it is not tried again
            store(none);
        });
}

} // namespace rightwell
