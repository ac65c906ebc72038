#include "model/textutils.h"
#include "support/player.h"
#include "support/suite.h"
#include "view/text/language.h"

#include <QMenu>
#include <QTranslator>

class TestLanguage : public QObject
{
    Q_OBJECT

private slots:
    void desktopsFirstKnownLanguageIsChosen()
    {
        QCOMPARE(firstKnownLanguage({"en-GB", "ko-KR"}), "en");
        QCOMPARE(firstKnownLanguage({"fr-FR", "ko-Kore-KR", "en"}), "ko");
        QCOMPARE(firstKnownLanguage({"kok-IN"}), "en");
        QCOMPARE(firstKnownLanguage({"es_MX"}), "es");
        QCOMPARE(firstKnownLanguage({"de-AT"}), "de");
        QCOMPARE(firstKnownLanguage({"zh-SG"}), "zh_CN");
        QCOMPARE(firstKnownLanguage({"zh"}), "zh_CN");
        QCOMPARE(firstKnownLanguage({"zh-TW", "zh-Hant-TW", "zh"}), "en");
        QCOMPARE(firstKnownLanguage({"zh-HK", "zh-CN"}), "zh_CN"); // a second choice of one's own
    }

    void oneLanguageCanHaveSeveralFiles()
    {
        const auto closest = [](const QString &tag) {
            return closestLanguage(tag, {"zh_CN", "zh_TW", "pt_BR", "pt_PT"}).value_or("none");
        };
        QCOMPARE(closest("zh-CN"), "zh_CN");
        QCOMPARE(closest("zh-Hans-SG"), "zh_CN");
        QCOMPARE(closest("zh-TW"), "zh_TW");
        QCOMPARE(closest("zh-HK"), "zh_TW");
        QCOMPARE(closest("pt-BR"), "pt_BR");
        QCOMPARE(closest("pt-PT"), "pt_PT");
        QCOMPARE(closest("ja"), "none");
    }

    void punctuationBelongsToTheLanguage()
    {
        struct FullWidth : QTranslator
        {
            bool isEmpty() const override { return false; }
            QString translate(const char *, const char *source, const char *, int) const override
            {
                return QString(source).replace(", ", "、").replace('.', "。").remove(' ');
            }
        } language;
        QCoreApplication::installTranslator(&language);
        QCOMPARE(TextUtils::asSentences("一\n二！\n%1"), "一。二！%1。");
        QCOMPARE(TextUtils::list({"X", "", "O"}), "X、O");
    }

    void withNoFontTheGameIsInEnglishAndSaysWhy()
    {
#ifndef Q_OS_LINUX
        QSKIP("Fonts can be hidden only from fontconfig");
#endif
        Player player("ko");
        QCOMPARE(player.status(), "Player X's turn");
        QVERIFY(player.message().startsWith("No font for Korean is installed"));
        emit player.find<QMenu>("menuLanguage")->aboutToShow();
        QCOMPARE(player.find<QAction>("actionLanguage_ko")->text(), "Korean");

        player.reopen("en");
        QCOMPARE(player.message(), "");
        player.trigger("actionLanguage_ko");
        QVERIFY(player.message().startsWith("No font for Korean is installed"));
        player.trigger("actionLanguage_ja");
        QVERIFY(player.message().startsWith("No font for Japanese is installed"));
        player.trigger("actionLanguage_zh_CN");
        QVERIFY(player.message().startsWith("No font for Chinese is installed"));
    }
};

ADD_SUITE(TestLanguage)
#include "tst_language.moc"
