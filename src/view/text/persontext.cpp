#include "view/text/persontext.h"

#include "model/textutils.h"
#include "view/text/playertext.h"

#include <QDateTime>
#include <QLocale>

PersonText::PersonText(const Model &model, Person person)
    : m_model(model)
    , m_person(std::move(person))
{
}

QString PersonText::nameIn(const PlayerRecord &player)
{
    if (player.name.isEmpty())
        return TextUtils::list({guestLabel(player), guestDate(player)});
    return PlayerText::bidiIsolated(player.name);
}

QString PersonText::guestLabel(const PlayerRecord &guest)
{
    return guest.guest.startsWith(secondGuest) ? tr("Second guest") : tr("Guest");
}

QString PersonText::guestDate(const PlayerRecord &guest)
{
    const QDateTime date = QDateTime::fromString(guest.date, Qt::ISODate);
    return QLocale().toString(date.toLocalTime(), QLocale::ShortFormat);
}

QString PersonText::name() const
{
    if (m_person.isGuest())
        return nameIn(m_model.roster.newestRecordOf(m_person));
    return PlayerText::bidiIsolated(m_model.roster.nameOf(m_person));
}

QStringList PersonText::courseProgress() const
{
    const ProgressReader &progressReader = m_model.progressReader;
    QStringList facts{tr("Rules learnt: %1 of %2")
                          .arg(progressReader.rungsPassedBy(m_person))
                          .arg(allRungs.size())};
    if (const int passed = progressReader.practicePassedBy(m_person); passed > 0)
        facts << tr("Other lessons passed: %1 of %2").arg(passed).arg(practiceLessons.size());
    if (progressReader.hasPassed(m_person, Lesson::FinalTest))
        facts << tr("Has the medal");
    return facts;
}

QString PersonText::earnings() const
{
    const Scores &scores = m_model.scores;
    const QStringList facts{
        tr("Games played: %1").arg(scores.gamesPlayedBy(m_person)),
        tr("Stars: %1 of %2").arg(scores.starsOf(m_person).size()).arg(allLevels.size())};
    return TextUtils::asSentences((facts + courseProgress()).join(u'\n'));
}

QString PersonText::startOverQuestion() const
{
    const QStringList parts{tr("Start the course over for %1? Their lessons and medal will go. "
                               "Their games and stars stay.")
                                .arg(name()),
                            TextUtils::asSentences(courseProgress().join(u'\n'))};
    return parts.join(QStringLiteral("\n\n"));
}

QString PersonText::wasThatYouQuestion(const QString &givenName) const
{
    const QStringList parts{
        tr("Someone has played as a guest before. Was that you, %1? If so, this becomes yours:")
            .arg(PlayerText::bidiIsolated(givenName)),
        earnings()};
    return parts.join(QStringLiteral("\n\n"));
}
