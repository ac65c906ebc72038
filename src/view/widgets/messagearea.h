#pragma once

#include "view/widgets/resultbanner.h"

#include <QMap>
#include <QWidget>

class QLabel;

// What a screen has to say. Any of it may be empty.
struct Messages
{
    Result result;
    // These two are shown only while there is nothing else to say.
    QString prompt;
    QString tip;
    QString coach;
    QString notice;
};

// The result and the messages beside the board. Each kind has its own label, so that none can hide
// another. The font shrinks when there is a lot of text.
class MessageArea : public QWidget
{
    Q_OBJECT

public:
    // From top to bottom. Any other kind hides the first two.
    enum Kind { Prompt, Tip, Coach, Notice, Refusal, Warning };

    explicit MessageArea(QWidget *parent = nullptr);

    ResultBanner &banner() const { return *m_banner; }
    void setMessages(const Messages &messages, const QString &feedback,
                     const QStringList &warnings);
    // At the smallest font size that is still easy to read.
    int minimumHeightFor(int width) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    bool hasResult() const { return m_banner->result().kind != Result::None; }
    QFont fontOf(Kind kind, int size) const;
    int heightOf(Kind kind, int size, int width) const;
    int totalHeight(int size, int width) const;
    bool fits(int size) const;
    void arrange();

    ResultBanner *m_banner;
    QMap<Kind, QLabel *> m_labels;
    QMap<Kind, QString> m_texts; // without the empty ones
};
