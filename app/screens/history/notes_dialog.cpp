#include "screens/history/notes_dialog.h"

#include "setup/game_options.h"
#include "text/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace rightwell {
namespace {

std::string tidyTags(const QString& typed) {
    QStringList tags;
    for (const QString& part : typed.split(',')) {
        const QString tag = part.simplified();
        if (!tag.isEmpty() && !tags.contains(tag, Qt::CaseInsensitive))
            tags << tag;
    }
    return tags.join(", ").toStdString();
}

} // namespace

NotesDialog::NotesDialog(std::vector<Entry> entries, QWidget* parent)
    : QDialog(parent), m_entries(std::move(entries)), m_tags(new QLineEdit) {
    const Entry& first = m_entries.front();
    const bool one = m_entries.size() == 1;
    setWindowTitle(tr("Notes on %n game(s)", nullptr, int(m_entries.size())));
    setMinimumWidth(fontMetrics().height() * 28);
    auto* form = new QFormLayout(this);
    m_tags->setPlaceholderText(tr("such as: DAS, rolling"));
    form->addRow(one ? tr("&Tags") : tr("Add &tags"), m_tags);
    if (one) {
        m_tags->setText(toQString(first.tags));
        m_note = new QPlainTextEdit(toQString(first.note));
        m_note->setTabChangesFocus(true);
        form->addRow(tr("&Note"), m_note);
    }
    if (one && first.source == Source::Imported) {
        m_date = new QDateTimeEdit(QDateTime::fromMSecsSinceEpoch(first.startedAt));
        m_date->setMinimumDate(QDate(1980, 1, 1));
        m_date->setDisplayFormat("yyyy-MM-dd HH:mm");
        m_date->setCalendarPopup(true);
        m_date->setProperty("asGiven", m_date->dateTime());
        form->addRow(first.dateApproximate ? tr("&Date (the file's)") : tr("&Date"), m_date);
    }
    if (std::ranges::all_of(m_entries, [&](const Entry& entry) {
            return entry.source == Source::Imported && entry.mine == first.mine;
        })) {
        m_mine = new QCheckBox(tr("&Played by me"));
        m_mine->setChecked(first.mine);
        form->addRow(QString(), m_mine);
    }
    // A replay states its own region.
    if (std::ranges::all_of(m_entries, [&](const Entry& entry) {
            return entry.drill->kindName == drill_names::console &&
                   entry.drill->region == first.drill->region;
        })) {
        m_region = new QComboBox;
        for (const NamedValue& region : findOption(keys::region)->choices)
            m_region->addItem(Words::of(region.label), toQString(region.value));
        m_region->setCurrentIndex(m_region->findData(toQString(first.drill->regionName())));
        form->addRow(tr("&Region"), m_region);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
}

std::vector<Entry> NotesDialog::edited() const {
    std::vector<Entry> entries = m_entries;
    for (Entry& entry : entries) {
        entry.tags =
            tidyTags(m_note ? m_tags->text() : toQString(entry.tags) + ',' + m_tags->text());
        if (m_note)
            entry.note = m_note->toPlainText().trimmed().toStdString();
        if (m_mine)
            entry.mine = m_mine->isChecked();
        if (m_region)
            entry.setRegion(
                keys::region.valueNamed(m_region->currentData().toString().toStdString()));
        if (m_date && m_date->dateTime() != m_date->property("asGiven")) {
            const std::int64_t moved = m_date->dateTime().toMSecsSinceEpoch() - entry.startedAt;
            entry.startedAt += moved;
            entry.endedAt += moved;
            entry.dateApproximate = false;
        }
    }
    return entries;
}

} // namespace rightwell
