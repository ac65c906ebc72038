#include "view/modes/players/playerreports.h"

#include "model/words.h"
#include "view/text/playerwords.h"

namespace {

// A long list loses its end.
QString someOf(const QStringList &names)
{
    constexpr qsizetype mostNames = 8;
    QStringList shown;
    for (const QString &name : names.mid(0, mostNames))
        shown << PlayerWords::isolated(Words::excerpt(name));
    if (names.size() > mostNames)
        shown << QStringLiteral("… (%1)").arg(names.size());
    return Words::list(shown);
}

qsizetype medalsIn(const SaveData &data)
{
    const auto isMedal = [](const Pass &pass) { return pass.isMedal(); };
    return std::count_if(data.passes.begin(), data.passes.end(), isMedal);
}

} // namespace

QString PlayerReports::ofNames(const Roster::Added &added)
{
    QStringList sentences;
    if (added.newNames.size() == 1)
        sentences << tr("Added: %1.").arg(someOf(added.newNames));
    else
        sentences << tr("Players added: %1.").arg(added.newNames.size());
    if (!added.knownNames.isEmpty())
        sentences << tr("Already there: %1.").arg(someOf(added.knownNames));
    if (added.objection) {
        sentences << tr("Not added: %1.").arg(someOf(added.refusedNames));
        sentences << PlayerWords::objection(*added.objection);
    }
    return Words::paragraph(sentences);
}

QString PlayerReports::ofCopy(const Arrival &arrival, qsizetype newPeople)
{
    const FileFaults &faults = arrival.faults;
    if (faults.inAccess)
        return tr("Nothing was added. %1").arg(faults.inAccess->inWords());
    if (faults.isNothingSound)
        return tr("Nothing was added: no players or games could be read from that file. %1")
            .arg(faults.contentInWords());

    QStringList sentences;
    const SaveData &taken = arrival.taken;
    if (taken.touchesPeople() || taken.games.size() + taken.tallies.size() > 0) {
        const qsizetype medals = medalsIn(taken);
        sentences
            << tr("Added from the copy. Players: %1. Games: %2. Lessons passed: %3. Medals: %4.")
                   .arg(newPeople)
                   .arg(taken.games.size())
                   .arg(taken.passes.size() - medals)
                   .arg(medals);
    } else if (!arrival.namesToRevive.isEmpty()) {
        sentences << tr("Nothing in that copy is new.");
    } else {
        sentences << tr("Everything in that copy was here already.");
    }
    if (!faults.inContent.isEmpty())
        sentences << tr("The copy is damaged, so a part of it may be missing. %1")
                         .arg(faults.contentInWords());
    return Words::paragraph(sentences);
}

QString PlayerReports::revivalQuestion(const QStringList &names)
{
    return tr("Since this copy was made, these players have been removed or have started over: %1. "
              "Bring back what they had?")
        .arg(someOf(names));
}
