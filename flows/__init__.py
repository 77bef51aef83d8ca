"""Prefect flows and deployments: the only part of Endcap that imports Prefect."""
