"""The usual models for the clinical tables. Prints their predictions for the test patients as JSON."""

import json
import sys

import numpy as np
import pandas as pd
from lifelines import CoxPHFitter
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, GroupKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

HORIZON = 730
# The last gives the rivals what Surmise derives from a number by itself.
FORMS = ["", " on logarithms", " on logarithms, with marks for 0"]


def logistic(features, labels, patients):
    """With its penalty chosen by cross-validation over the training patients."""
    steps = make_pipeline(SimpleImputer(strategy="median"), StandardScaler(), LogisticRegression(max_iter=2000))
    grid = {"logisticregression__C": np.logspace(-2, 3, 6)}
    search = GridSearchCV(steps, grid, scoring="neg_log_loss", cv=GroupKFold(5))
    return search.fit(features, labels, groups=patients)


def pbcseq(folder):
    visits = pd.read_csv(f"{folder}/pbcseq.csv", index_col="rownames")
    measured = visits.drop(columns=["id", "futime", "status"]).assign(sex=visits.sex == "f").astype(float)
    latest = measured.groupby(visits.id).ffill()
    skewed = ["bili", "chol", "alk.phos", "ast", "protime"]
    latest[skewed] = np.log(latest[skewed])
    left = visits.futime - visits.day
    died, known = (visits.status == 2) & (left <= HORIZON), (visits.status == 2) | (left >= HORIZON)

    def risks(features):
        found = {}
        for fold in range(5):
            test = visits.id % 5 == fold
            model = logistic(features[known & ~test], died[known & ~test], visits.id[known & ~test])
            found.update(zip(visits.index[test], model.predict_proba(features[test])[:, 1]))
        return found

    return {
        "logistic regression on the latest visit": risks(latest),
        "the same, knowing what was skipped": risks(latest.join(measured.isna().add_suffix(" skipped"))),
    }


def covariates(cohort, others, form):
    size = cohort["size"]
    if pd.api.types.is_numeric_dtype(size):
        size = pd.cut(size, [0, 20, 50, np.inf], labels=["<=20", "20-50", ">50"])
    table = cohort[["age", "meno", "grade", "nodes", "pgr", "er", *others]]
    table = table.assign(medium=size == "20-50", large=size == ">50").astype(float)
    counts = ["nodes", "pgr", "er"]
    if "logarithms" in form:
        table[counts] = np.log1p(table[counts])
    if "marks" in form:
        table = table.join((table[counts] == 0).astype(float).add_suffix(" is 0"))
    return table


def survival(folder):
    rotterdam, gbsg = (pd.read_csv(f"{folder}/{name}.csv", index_col="pid") for name in ["rotterdam", "gbsg"])
    days, event = rotterdam.rtime.where(rotterdam.recur == 1, rotterdam.dtime), rotterdam.recur | rotterdam.death

    def risks(form):
        table = covariates(rotterdam, ["hormon"], form).assign(days=days, event=event)
        model = CoxPHFitter().fit(table, "days", "event")
        return model.predict_partial_hazard(covariates(gbsg, ["hormon"], form)).to_dict()

    return {f"Cox{form}": risks(form) for form in FORMS}


def therapy(folder):
    rotterdam = pd.read_csv(f"{folder}/rotterdam.csv", index_col="pid")
    chosen, test = (2 * rotterdam.hormon + rotterdam.chemo).to_numpy(), rotterdam.index % 5 == 0

    def chances(form):
        table = covariates(rotterdam, ["year"], form)
        predicted = logistic(table[~test], chosen[~test], table.index[~test]).predict_proba(table[test])
        return dict(zip(table.index[test], predicted[np.arange(test.sum()), chosen[test]]))

    return {f"logistic regression{form}": chances(form) for form in FORMS}


topic, folder = sys.argv[1:]
print(json.dumps({"pbcseq": pbcseq, "survival": survival, "therapy": therapy}[topic](folder)))
