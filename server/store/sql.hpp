// Statements with bound values, so that what players wrote is never read as SQL.
#pragma once

#include <optional>
#include <string>

#include <SQLiteCpp/SQLiteCpp.h>

namespace hollowgate::store {

/// Bytes to be bound as a blob rather than as text.
struct Blob {
    const std::string& bytes;  ///< They outlive the statement.
};

/// The statement `sql` on `database`, with `values` for its parameters.
template <class... Values>
SQLite::Statement prepare(const SQLite::Database& database, const char* sql,
                          const Values&... values) {
    SQLite::Statement statement(database, sql);
    int index = 0;
    [[maybe_unused]] const auto bind = [&]<class Value>(const Value& value) {
        ++index;
        if constexpr (std::is_same_v<Value, Blob>) {
            statement.bindNoCopy(index, static_cast<const void*>(value.bytes.data()),
                                 static_cast<int>(value.bytes.size()));
        } else if constexpr (std::is_same_v<Value, std::optional<std::int64_t>>) {
            if (value) statement.bind(index, *value);
        } else {
            statement.bind(index, value);
        }
    };
    (bind(values), ...);
    return statement;
}

/// A transaction on `database` that waits for the other writer before it reads, as it could not
/// afterwards.
inline SQLite::Transaction begin_writing(SQLite::Database& database) {
    return SQLite::Transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
}

}  // namespace hollowgate::store
