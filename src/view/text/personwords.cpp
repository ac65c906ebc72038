#include "view/text/personwords.h"

#include "model/words.h"
#include "view/text/playerwords.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLocale>

PersonWords::PersonWords(const Model &model, Person person)
    : m_model(model)
    , m_person(std::move(person))
{
}

QString PersonWords::nameIn(const PlayerRecord &player)
{
    if (!player.name.isEmpty())
        return PlayerWords::isolated(player.name);
    QString guest = player.guest.startsWith(secondGuest) ? tr("Second guest") : tr("Guest");
    const QDateTime date = QDateTime::fromString(player.date, Qt::ISODate);
    if (!date.isValid())
        return guest;
    return Words::list({guest, QLocale().toString(date.toLocalTime(), QLocale::ShortFormat)});
}

QString PersonWords::name() const
{
    if (m_person.isGuest())
        return nameIn(m_model.roster.newestRecordOf(m_person));
    return PlayerWords::isolated(m_model.roster.nameOf(m_person));
}

QStringList PersonWords::inTheCourse() const
{
    const Notebook &notebook = m_model.notebook;
    QStringList facts{
        tr("Rules learnt: %1 of %2").arg(notebook.rungsPassedBy(m_person)).arg(allRungs.size())};
    if (notebook.hasPassed(m_person, Lesson::FinalTest))
        facts << tr("Has the medal");
    return facts;
}

QString PersonWords::earnings() const
{
    const Scores &scores = m_model.scores;
    const QStringList facts{
        tr("Games played: %1").arg(scores.gamesPlayedBy(m_person)),
        tr("Stars: %1 of %2").arg(scores.starsOf(m_person).size()).arg(allLevels.size())};
    return Words::aloud((facts + inTheCourse()).join(u'\n'));
}

QString PersonWords::startOverQuestion() const
{
    const QStringList parts{tr("Start the course over for %1? Their lessons and medal will go. "
                               "Their games and stars stay.")
                                .arg(name()),
                            Words::aloud(inTheCourse().join(u'\n'))};
    return parts.join(QStringLiteral("\n\n"));
}

QString PersonWords::removeQuestion(const QStringList &copies) const
{
    QStringList parts{
        tr("Remove %1? Their name, scores, stars, lessons and medal will go.").arg(name()),
        earnings()};
    QStringList fileNames;
    for (const QString &copy : copies)
        fileNames << QFileInfo(copy).fileName();
    if (!copies.isEmpty()) {
        parts
            << tr("These old copies of the saved file may hold the name too. They will be deleted, "
                  "and Undo cannot bring them back: %1")
                   .arg(Words::list(fileNames));
    }
    return parts.join(QStringLiteral("\n\n"));
}

QString PersonWords::whoseTitle()
{
    return tr("Was That You?");
}

QString PersonWords::whoseQuestion(const QString &givenName) const
{
    const QStringList parts{
        tr("Someone has played as a guest before. Was that you, %1? If so, this becomes yours:")
            .arg(PlayerWords::isolated(givenName)),
        earnings()};
    return parts.join(QStringLiteral("\n\n"));
}
