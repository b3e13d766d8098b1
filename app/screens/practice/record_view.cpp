#include "screens/practice/record_view.h"

#include "logbook/recent_form.h"
#include "text/rival_words.h"
#include "text/words.h"
#include "widgets/theme.h"

#include <QHBoxLayout>
#include <QPainter>

namespace rightwell {

class RecordView::Bars : public QWidget {
public:
    void setAttempts(std::span<const LoggedGame* const> attempts) {
        m_bars.clear();
        for (const LoggedGame* game : attempts)
            m_bars.append({double(game->drill->type->measure == Measure::RaceTime
                                      ? game->raceTime().value_or(0)
                                      : game->score),
                           game->survived.value_or(!game->cutShort())});
        update();
    }
    QSize sizeHint() const override { return QSize(10, 3) * fontMetrics().height(); }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (m_bars.isEmpty())
            return;
        QPainter painter(this);
        // From the lowest score up, since a drill's preset would make every bar look alike.
        const auto range = std::ranges::minmax(m_bars, {}, &Bar::score);
        const int step = width() / RecentForm::gamesCompared;
        int x = width() - step * int(m_bars.size());
        for (const Bar& bar : m_bars) {
            const double share =
                (bar.score - range.min.score) / std::max(range.max.score - range.min.score, 1.0);
            const int tall = qRound(height() * (0.12 + 0.88 * share));
            painter.fillRect(x, height() - tall, step - 2, tall,
                             bar.good ? theme::accent : theme::line);
            x += step;
        }
    }

private:
    struct Bar {
        double score;
        bool good;
    };
    QList<Bar> m_bars;
};

RecordView::RecordView() : m_text(theme::label()), m_bars(new Bars) {
    setProperty("role", "card");
    m_bars->setToolTip(tr("Your latest results. Grey attempts were failed or abandoned."));
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_bars);
}

void RecordView::setRecord(const RivalRecord& record) {
    m_bars->setAttempts({});
    m_text->setText(record.won + record.lost > 0
                        ? RivalWords::of(record)
                        : tr("Your record against this rival will appear here."));
}

void RecordView::setAttempts(const Games& attempts) {
    const std::span all(attempts);
    const auto recent = all.last(std::min<std::size_t>(all.size(), RecentForm::gamesCompared));
    m_bars->setAttempts(recent);
    if (attempts.empty()) {
        m_text->setText(tr("Your record at this drill will appear here."));
        return;
    }
    const Summary ever = summarise(all);
    if (const auto fastest = ever.fastest) {
        const Summary now = summarise(recent);
        m_text->setText(
            tr("Best %1 in %n attempt(s)", nullptr, int(attempts.size()))
                .arg(Words::raceTime(*fastest)) +
            (now.fastest
                 ? '\n' + tr("Last %1: best %2").arg(now.games).arg(Words::raceTime(*now.fastest))
                 : QString()));
        return;
    }
    const bool isChallenge = attempts.back()->drill->isChallenge();
    QStringList lines{trendOf(attempts)};
    lines.removeAll({});
    lines << (isChallenge ? tr("In all: %1 of %2").arg(ever.survived).arg(ever.judged)
                          : tr("Best %1 in %n attempt(s)", nullptr, int(attempts.size()))
                                .arg(Words::number(ever.best)));
    m_text->setText(lines.join('\n'));
}

QString RecordView::trendOf(const Games& attempts) {
    if (const auto [latest, before] = RecentForm::successesOf(attempts); latest.tries > 0) {
        const QString text = attempts.back()->drill->isChallenge() ? tr("Last %1: succeeded in %2")
                                                                   : tr("Last %1: survived %2");
        return text.arg(latest.tries).arg(latest.made) +
               (before.tries > 0
                    ? ' ' + tr("(%1 of the %2 before)").arg(before.made).arg(before.tries)
                    : QString());
    }
    const auto [latest, before] = RecentForm::scoresOf(attempts);
    if (!latest.median)
        return {};
    return tr("Last %1: median %2").arg(latest.games).arg(Words::rounded(latest.median)) +
           (before.median ? ' ' + tr("(%1 before)").arg(Words::rounded(before.median)) : QString());
}

} // namespace rightwell
