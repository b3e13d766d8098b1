#include "storage/import_report.h"

#include "text/words.h"

namespace rightwell {

ImportCounts& ImportCounts::operator+=(const ImportCounts& other) {
    for (int ImportCounts::*count :
         {&ImportCounts::added, &ImportCounts::alreadyThere, &ImportCounts::grown,
          &ImportCounts::rewritten, &ImportCounts::corrected, &ImportCounts::repaired,
          &ImportCounts::removed, &ImportCounts::leftOut})
        this->*count += other.*count;
    return *this;
}

void ImportReport::add(const QString& path, const ImportCounts& counts) {
    *this += counts;
    files.append({counts, path});
}

QString ImportReport::summary() const {
    QStringList sentences{
        tr("%1 added, %2 already there, %3 refused.")
            .arg(Words::number(added), Words::number(alreadyThere), Words::number(refused.size()))};
    const auto say = [&sentences](int count, const QString& sentence) {
        if (count > 0)
            sentences << sentence;
    };
    say(leftOut, tr("%Ln row(s) left out.", nullptr, leftOut));
    say(removed, tr("%Ln earlier game(s) replaced by what the list says now.", nullptr, removed));
    say(rewritten, tr("%Ln game(s) brought up to date with the list.", nullptr, rewritten));
    say(grown, tr("%n game(s) got a longer recording.", nullptr, grown));
    say(corrected, tr("%n game(s) got another owner or region.", nullptr, corrected));
    say(repaired, tr("%n damaged game(s) repaired.", nullptr, repaired));
    return sentences.join(' ');
}

} // namespace rightwell
