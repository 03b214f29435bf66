// Loads what is large on first use, so that a command that checks nothing starts no slower. The rules are
// synchronous, and ncc follows `require` only in a CommonJS file.
exports.loadBuiltIns = () => require('./kubernetes.json')
exports.loadAjv = () => require('ajv').Ajv
exports.loadRe2 = () => require('re2js').RE2JS
