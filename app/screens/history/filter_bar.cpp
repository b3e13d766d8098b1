#include "screens/history/filter_bar.h"

#include "setup/game_options.h"
#include "setup/text.h"
#include "text/debrief_words.h"
#include "text/words.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QKeyEvent>
#include <QLabel>

#include <bitset>
#include <set>

namespace rightwell {
namespace {

using Items = QList<std::pair<QString, QVariant>>;

constexpr int chosenDates = -1;
/// Marks an item of the drill box as one exact drill, not a kind of drill.
constexpr QChar exactDrill = u'=';

Items ruleSetItems() {
    Items items;
    for (const RuleSet rules : allRuleSets)
        items.append({Words::of(rules), toQString(nameOf(rules))});
    return items;
}

/// Replaces all but the first item, and keeps the chosen one even if no game has it any more.
void refill(QComboBox* box, const Items& items) {
    const std::pair chosen{box->currentText(), box->currentData()};
    while (box->count() > 1)
        box->removeItem(1);
    for (const auto& item : items)
        box->addItem(item.first, item.second);
    if (chosen.second.isValid() && box->findData(chosen.second) < 0)
        box->addItem(chosen.first, chosen.second);
    box->setCurrentIndex(chosen.second.isValid() ? box->findData(chosen.second) : 0);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 40);
}

} // namespace

QComboBox* FilterBar::addBox(const QString& name, const Items& items) {
    auto* box = new QComboBox(this);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& item : items)
        box->addItem(item.first, item.second);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 40);
    connect(box, &QComboBox::activated, this, &FilterBar::changed);
    return box;
}

FilterBar::FilterBar()
    : m_game(addBox(tr("Rule set"), Items{{tr("All rules"), {}}} + ruleSetItems())),
      m_region(addBox(tr("Region"),
                      {{tr("All regions"), {}}, {tr("NTSC"), "ntsc"}, {tr("PAL"), "pal"}})),
      m_drill(addBox(tr("Drill"), {{tr("All drills"), {}}})),
      m_level(addBox(tr("Start level"), {{tr("All levels"), {}}})),
      m_dates(addBox(tr("Dates"), {{tr("All dates"), {}},
                                   {tr("Today"), 1},
                                   {tr("7 days"), 7},
                                   {tr("30 days"), 30},
                                   {tr("A year"), 365},
                                   {tr("From, to…"), chosenDates}})),
      m_tag(addBox(tr("Tag"), {{tr("All tags"), {}}})),
      m_source(addBox(tr("Source"), {{tr("All sources"), {}},
                                     {tr("Mine"), "mine"},
                                     {tr("Not mine"), "others"},
                                     {Words::of(Source::Played), "played"},
                                     {Words::of(Source::Imported), "imported"},
                                     {Words::of(Source::List), "logged"},
                                     {Words::of(Source::Coach), "coach"}})),
      m_cause(addBox(tr("Cause"), {{tr("All causes"), {}}})), m_range(new QWidget),
      m_from(new QDateEdit(QDate::currentDate().addMonths(-1))),
      m_to(new QDateEdit(QDate::currentDate())), m_withCutShort(new QCheckBox(tr("Abandoned"))) {
    m_withCutShort->setToolTip(
        tr("Count abandoned and interrupted games in means and medians too."));
    connect(m_withCutShort, &QCheckBox::toggled, this, &FilterBar::changed);
    auto* boxes = new QHBoxLayout;
    for (QComboBox* box : {m_game, m_region, m_drill, m_level, m_dates, m_tag, m_source, m_cause})
        boxes->addWidget(box, box == m_drill ? 7 : 6);
    boxes->addWidget(m_withCutShort);

    auto* range = new QHBoxLayout(m_range);
    range->setContentsMargins({});
    range->addStretch();
    for (QDateEdit* date : {m_from, m_to}) {
        date->setCalendarPopup(true);
        date->setAccessibleName(date == m_from ? tr("From") : tr("To"));
        range->addWidget(new QLabel(date->accessibleName()));
        range->addWidget(date);
        connect(date, &QDateEdit::dateChanged, this, &FilterBar::changed);
    }
    range->addStretch();
    m_range->hide();
    connect(this, &FilterBar::changed, this,
            [this] { m_range->setVisible(m_dates->currentData() == chosenDates); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(boxes);
    layout->addWidget(m_range);

    m_controls = {m_game, m_region, m_drill,  m_level, m_dates,       m_from,
                  m_to,   m_tag,    m_source, m_cause, m_withCutShort};
    for (QWidget* control : std::as_const(m_controls))
        control->installEventFilter(this);
}

bool FilterBar::hasChoices() const {
    return std::ranges::any_of(
        m_controls, [this](const QWidget* control) { return control->isVisibleTo(this); });
}

int FilterBar::filtersSet() const {
    return int(std::ranges::count_if(findChildren<QComboBox*>(), &QComboBox::currentIndex)) +
           int(m_withCutShort->isChecked());
}

void FilterBar::enter() {
    if (!hasChoices())
        return;
    show();
    if (!m_controls[m_current]->isVisible())
        m_current = std::ranges::find_if(m_controls, &QWidget::isVisible) - m_controls.begin();
    m_controls[m_current]->setFocus(Qt::TabFocusReason);
}

// A pad has no Tab key, so its directions have to lead through the bar and out of it.
bool FilterBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    auto* date = qobject_cast<QDateEdit*>(watched);
    auto* box = qobject_cast<QComboBox*>(watched);
    m_current = m_controls.indexOf(watched);
    // On a box, a pad's Left and Right come as Backtab and Tab.
    const bool next = key == Qt::Key_Right || (key == Qt::Key_Tab && !event->spontaneous());
    if (next || key == Qt::Key_Left || (key == Qt::Key_Backtab && !event->spontaneous())) {
        const qsizetype step = next ? 1 : m_controls.size() - 1;
        do
            m_current = (m_current + step) % m_controls.size();
        while (!m_controls[m_current]->isVisible());
        enter();
    } else if (date && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        date->setDate(date->date().addDays(key == Qt::Key_Up ? 1 : -1));
    } else if (key == Qt::Key_Down || key == Qt::Key_Escape) {
        emit left();
    } else if (box && (key == Qt::Key_Space || key == Qt::Key_Return)) {
        box->showPopup();
    } else {
        return key == Qt::Key_Up; // swallowed, or Up would change the filter on arrival
    }
    return true;
}

Filter FilterBar::filter() const {
    const auto chosen = [](const QComboBox* box) { return box->currentData().toString(); };
    Filter filter;
    if (m_game->currentIndex() > 0)
        filter.rules = ruleSetNamed(chosen(m_game).toStdString());
    if (m_region->currentIndex() > 0)
        filter.region = keys::region.valueNamed(chosen(m_region).toStdString());
    filter.tag = chosen(m_tag).toStdString();
    filter.withCutShort = m_withCutShort->isChecked();
    if (chosen(m_drill).startsWith(exactDrill))
        filter.drillKey = chosen(m_drill).mid(1).toStdString();
    else
        filter.drill = chosen(m_drill).toStdString();
    if (m_level->currentIndex() > 0)
        filter.startLevel = m_level->currentData().toInt();
    if (m_cause->currentIndex() > 0)
        filter.death = m_cause->currentData().toInt();

    const int days = m_dates->currentData().toInt();
    if (days != 0)
        filter.from =
            (days == chosenDates ? m_from->date() : QDate::currentDate().addDays(1 - days))
                .startOfDay()
                .toMSecsSinceEpoch();
    if (days == chosenDates)
        filter.until = m_to->date().addDays(1).startOfDay().toMSecsSinceEpoch();

    const QString source = chosen(m_source);
    if (source == "mine" || source == "others")
        filter.mine = source == "mine";
    else if (!source.isEmpty())
        filter.source =
            Source(std::ranges::find(sourceNames, source.toStdString()) - sourceNames.begin());
    return filter;
}

void FilterBar::offer(const Logbook& logbook) {
    std::set<std::string_view> drills;
    std::set<int> levels;
    std::set<std::string_view> tagLists;
    std::map<std::string_view, std::string_view> namedDrills;
    std::map<int, Death> deaths;
    // A bit for each value that some game has.
    std::bitset<32> rules;
    std::bitset<32> regions;
    std::bitset<32> sources;
    bool anyCutShort = false;
    const LoggedGame* previous = nullptr;
    for (const LoggedGame& game : logbook.games()) {
        if (!game.isListed())
            continue;
        // Most games are like the one before, and comparing is quicker than inserting.
        if (!previous || &*game.drill != &*previous->drill)
            drills.insert(game.drill->kindName);
        if (!previous || game.startLevel != previous->startLevel)
            levels.insert(game.startLevel);
        if (!previous || game.tags != previous->tags)
            tagLists.insert(game.tags);
        previous = &game;
        rules.set(std::size_t(game.drill->rules));
        regions.set(std::size_t(game.drill->region == nes::Region::Pal));
        sources.set(game.mine ? std::size_t(game.source) : sourceNames.size());
        deaths.try_emplace(game.death().kind(), game.death());
        anyCutShort = anyCutShort || game.cutShort();
        if (!game.drill->name.empty())
            namedDrills[game.drill->name] = game.drill->key;
    }
    Items items;
    for (const std::string_view drill : drills)
        items.append({Words::drill(drill), toQString(drill)});
    for (const auto& named : namedDrills)
        items.append({toQString(named.first), QString(exactDrill + toQString(named.second))});
    refill(m_drill, std::exchange(items, {}));
    for (const int level : levels)
        items.append({tr("Level %1").arg(level), level});
    refill(m_level, std::exchange(items, {}));
    std::set<std::string_view> tags;
    for (const std::string_view list : tagLists)
        std::ranges::copy(text::split(list, ","), std::inserter(tags, tags.end()));
    for (const std::string_view tag : tags)
        items.append({toQString(tag), toQString(tag)});
    refill(m_tag, std::exchange(items, {}));
    for (const auto& death : deaths) {
        if (death.second.cause != Cause::None)
            items.append({DebriefWords::of(death.second), death.first});
    }
    refill(m_cause, items);

    const auto offerIf = [](QComboBox* box, bool differs) {
        box->setVisible(differs || box->currentIndex() > 0);
    };
    offerIf(m_game, rules.count() > 1);
    offerIf(m_region, regions.count() > 1);
    offerIf(m_drill, m_drill->count() > 2);
    offerIf(m_level, levels.size() > 1);
    offerIf(m_dates, previous && previous->session > 1);
    offerIf(m_tag, !tags.empty());
    offerIf(m_source, sources.count() > 1);
    offerIf(m_cause, deaths.size() > 1);
    m_withCutShort->setVisible(anyCutShort || m_withCutShort->isChecked());
}

void FilterBar::chooseDrillOf(const LoggedGame& game) {
    const QString key = exactDrill + toQString(game.drill->key);
    if (m_drill->findData(key) < 0)
        m_drill->addItem(Words::drill(game) + ' ' + Words::drillDetails(*game.drill), key);
    m_drill->setCurrentIndex(m_drill->findData(key));
    m_drill->show();
    show();
    emit changed();
}

} // namespace rightwell
