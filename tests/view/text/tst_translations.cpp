#include "model/languages.h"
#include "support/boards.h"
#include "support/files.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/screens/explanation.h"
#include "view/text/language.h"

#include <QDialogButtonBox>
#include <QGlyphRun>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextLayout>
#include <QXmlStreamReader>

class TestTranslations : public QObject
{
    Q_OBJECT

    static QSet<QString> gapsIn(const QString &text)
    {
        static const QRegularExpression gap(R"(%[1-9n]|</?\w+>|&(?=\w))");
        QSet<QString> gaps;
        for (const QRegularExpressionMatch &each : gap.globalMatch(text))
            gaps << each.captured();
        return gaps;
    }

    // The English of each string that is untranslated, or has lost or gained a gap or a mnemonic.
    static QStringList faultsIn(const QByteArray &catalogue)
    {
        QXmlStreamReader xml(catalogue);
        QStringList faults;
        QString source;
        bool isPlural = false;
        while (xml.readNext() != QXmlStreamReader::Invalid) {
            if (!xml.isStartElement())
                continue;
            if (xml.name() == u"message")
                isPlural = xml.attributes().hasAttribute("numerus");
            if (xml.name() == u"source")
                source = xml.readElementText();
            if (xml.attributes().hasAttribute("type"))
                faults << source;
            else if (xml.name() == QString(isPlural ? "numerusform" : "translation")) {
                const QString text = xml.readElementText();
                if (text.isEmpty() || gapsIn(text) != gapsIn(source))
                    faults << source;
            }
        }
        return faults;
    }

    static QStringList clashesIn(const QWidget &menu)
    {
        QStringList clashes;
        QSet<QKeySequence> taken;
        const QList<QAction *> actions = menu.actions();
        for (const QAction *action : actions) {
            if (!action->isVisible())
                continue;
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && taken.contains(key))
                clashes << action->text();
            taken << key;
            if (const QMenu *below = action->menu())
                clashes << clashesIn(*below);
        }
        return clashes;
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void checksSeeTheirFaults()
    {
        QCOMPARE(
            faultsIn(
                R"(<TS><message><source>Play %1.</source><translation>Los!</translation></message>
            <message><source>Win</source><translation type="unfinished">Sieg</translation></message>
            <message><source>Side</source><translation/></message>
            <message><source>Move %1</source><translation>Zug %1</translation></message></TS>)"),
            (QStringList{"Play %1.", "Win", "Side"}));
#ifndef Q_OS_MACOS // which has no mnemonics
        QMenu menu;
        menu.addAction("&Tipp");
        menu.addAction("テスト(&T)");
        QCOMPARE(clashesIn(menu), QStringList{"テスト(&T)"});
#endif
    }

    void languageIsWhole_data()
    {
        Player::addLanguages();
    }
    void languageIsWhole()
    {
        QFETCH(QString, language);
        const Player player(language);
        QCOMPARE(clashesIn(*player.window->menuBar()).join('\n'), "");
        if (language == "en")
            return;
        const QByteArray catalogue =
            contentsOf(FIXTURES "/../../resources/translations/tictactoe_" + language + ".ts");
        QVERIFY(catalogue.count("<message") > 400);
        QCOMPARE(faultsIn(catalogue).join('\n'), "");

        QVERIFY(player.status() != "Player X's turn");
        player.trigger("actionHowToPlay");
        const auto *buttons = player.window->findChild<QDialogButtonBox *>();
        QVERIFY(
            !buttons->button(QDialogButtonBox::Close)->text().contains("Close")); // Qt's own word
    }

    void verbAgreesWithWhoeverActs()
    {
        useLanguage("de");
        const Verdict verdict = judge(boardOf("XX./O../..."), 5);
        const auto review = [&](const Lineup &lineup) {
            return CoachText(Numbering::Reading, PlayerText(lineup))
                .review(verdict)
                .section(". ", 0, 0);
        };
        QCOMPARE(review({Mark::X, Mark::O}),
                 "Du hast auf 5 gesetzt, aber der Computer hatte zwei in einer Reihe");
        QCOMPARE(review({Mark::O, Mark::X}),
                 "Der Computer hat auf 5 gesetzt, aber du hattest zwei in einer Reihe");
        QCOMPARE(review({.names = {"{3:a|b}", "Du"}}),
                 "Du hat auf 5 gesetzt, aber {3:a|b} hatte zwei in einer Reihe");
    }

    void hanLettersComeFromTheLanguagesOwnFont()
    {
        if (!QFontDatabase::hasFamily("Noto Sans CJK JP")
            || !QFontDatabase::hasFamily("Noto Sans CJK SC"))
            QSKIP("This needs Noto Sans CJK");
        const Player player;
        for (const auto &[language, family] :
             {std::pair("ja", "Noto Sans CJK JP"), {"zh_CN", "Noto Sans CJK SC"}}) {
            player.trigger(QString("actionLanguage_") + language);
            QTextLayout layout("角", player.find<QWidget>("statusLabel")->font());
            layout.beginLayout();
            layout.createLine();
            layout.endLayout();
            QCOMPARE(layout.glyphRuns().constFirst().rawFont().familyName(), family);
        }
    }
};

ADD_SUITE(TestTranslations)
#include "tst_translations.moc"
