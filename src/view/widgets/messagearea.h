#pragma once

#include <QWidget>

#include <functional>

class QLabel;

// The space for a sentence or two under the board. Its height is fixed, so that the board never
// moves; a long text gets smaller letters instead.
class MessageArea : public QWidget
{
    Q_OBJECT

public:
    enum Kind { Result, Refusal, Warning, Coach };
    // A function, so that the text can be written afresh in a new language or numbering.
    using Message = std::function<QString()>;

    explicit MessageArea(QWidget *parent = nullptr);

    // The newest message covers the others, until it is cleared.
    void post(Kind kind, const Message &message);
    // Shows a message, without announcing it, whenever there is no other.
    void underlay(Kind kind, const Message &message);
    void clear(Kind kind);
    void refresh();
    QString text() const;

    QSize sizeHint() const override;

signals:
    void posted(const QString &text);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void fit(QLabel &label) const;

    QList<QLabel *> m_labels;                         // one for each kind
    std::vector<std::pair<Kind, Message>> m_messages; // oldest first
};
